#include "ui/card/collision_card.h"

#include "ui/card/momentum_diagram.h"
#include "ui/text/labels.h"
#include "ui/text/value_text.h"
#include "ui/worker/controller.h"

#include <QGridLayout>

namespace carom::ui {
namespace {

constexpr int cardColumns = 5;
constexpr int firstBodyRow = 2;
constexpr int totalRow = firstBodyRow + 2;

} // namespace

CollisionCard::CollisionCard(Controller& controller, const Pane& pane, QWidget* parent)
    : QWidget(parent), controller_(controller), heading_(headingLabel({}, 1, this)),
      details_(new QWidget(this)), table_(new QGridLayout), impulse_(plainLabel({}, this)),
      diagram_(new MomentumDiagram(pane, this)) {
    setObjectName("collisionCard");
    heading_->setObjectName("cardHeading");
    heading_->setWordWrap(true);
    impulse_->setObjectName("cardImpulse");
    impulse_->setWordWrap(true);

    table_->setHorizontalSpacing(10);
    table_->setVerticalSpacing(3);
    table_->addWidget(plainLabel(tr("Momentum (kg·m/s)")), 0, 1, 1, 2, Qt::AlignRight);
    table_->addWidget(plainLabel(tr("Kinetic energy (J)")), 0, 3, 1, 2, Qt::AlignRight);
    for (int row = 1; row <= totalRow; ++row)
        for (int column = 0; column < cardColumns; ++column) {
            QLabel* cell = row == totalRow ? headingLabel({}) : plainLabel();
            cell->setObjectName(QStringLiteral("cardCell%1%2").arg(row).arg(column));
            cell->setAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
            cell->setTextInteractionFlags(Qt::TextSelectableByMouse);
            if (row == 1 && column > 0) {
                cell->setText(column % 2 == 1 ? tr("before") : tr("after"));
                cell->setForegroundRole(QPalette::PlaceholderText);
            }
            table_->addWidget(cell, row, column);
        }

    auto* inner = new QVBoxLayout(details_);
    inner->setContentsMargins(0, 0, 0, 0);
    inner->addLayout(table_);
    inner->addWidget(impulse_);
    inner->addWidget(diagram_, 1);
    inner->addStretch();
    auto* outer = new QVBoxLayout(this);
    outer->addWidget(heading_, 0, Qt::AlignTop);
    outer->addWidget(details_, 1);

    const auto showHint = [this] { showOnly(tr("Select a collision in the table.")); };
    connect(&controller, &Controller::sceneStarted, this, showHint);
    connect(&controller, &Controller::viewChanged, diagram_,
            qOverload<>(&QWidget::update)); // colours may follow the speed
    showHint();
}

void CollisionCard::showOnly(const QString& message) {
    heading_->setText(message);
    details_->hide();
}

void CollisionCard::showRow(int row, const QStringList& cells) {
    for (int column = 0; column < cardColumns; ++column) {
        auto* cell = static_cast<QLabel*>(table_->itemAtPosition(row, column)->widget());
        cell->setText(cells.value(column));
        cell->setVisible(!cells.isEmpty());
    }
}

void CollisionCard::showCollision(const CollisionRow& row) {
    const std::optional<CollisionAccount> account =
        controller_.view() ? CollisionAccount::of(row, *controller_.view()) : std::nullopt;
    if (!account) {
        showOnly(tr("This collision's values are not all defined."));
        return;
    }
    const auto momentum = [&](const ExactVector& p) {
        return account->planar ? QStringLiteral("x %1\ny %2").arg(valueLabel(p.x), valueLabel(p.y))
                               : valueLabel(p.x, 5);
    };
    const auto cells = [&](const CollisionAccount::Body& body) {
        return QStringList{body.name, momentum(body.before.momentum), momentum(body.after.momentum),
                           valueLabel(body.before.energy, 5), valueLabel(body.after.energy, 5)};
    };
    const bool two = account->bodies.size() == 2;
    showRow(firstBodyRow, cells(account->bodies.front()));
    showRow(firstBodyRow + 1, two ? cells(account->bodies.back()) : QStringList());
    showRow(totalRow, two ? cells(account->total) : QStringList());

    heading_->setText(account->heading);
    impulse_->setText((account->withWall
                           ? tr("Impulse: %1 N·s, from the wall, which changes the total.")
                           : tr("Impulse: %1 N·s on each, in opposite directions."))
                          .arg(valueLabel(account->impulse, 5)));
    diagram_->showAccount(*account);
    details_->show();
}

} // namespace carom::ui
