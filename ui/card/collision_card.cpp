#include "ui/card/collision_card.h"

#include "ui/card/momentum_diagram.h"
#include "ui/text/cell_text.h"
#include "ui/text/labels.h"
#include "ui/text/value_text.h"
#include "ui/theme/icons.h"
#include "ui/worker/controller.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QToolButton>

namespace carom::ui {
namespace {

using CardSide = CollisionAccount::Side;

/// What the card gives for each body, before and after.
struct CardQuantity {
    const char* name;
    const char* unit;
    Rational (*read)(const CardSide&);
    bool summed = true;
};

std::vector<CardQuantity> cardQuantities(const CollisionAccount& account) {
    const auto vx = [](const CardSide& side) { return side.velocity.x; };
    const auto px = [](const CardSide& side) { return side.momentum.x; };
    std::vector<CardQuantity> all{{phrase("Velocity"), "m/s", vx, false},
                                  {phrase("Momentum"), "kg·m/s", px}};
    if (account.planar)
        all = {{phrase("Velocity, x"), "m/s", vx, false},
               {phrase("Velocity, y"), "m/s", [](const CardSide& side) { return side.velocity.y; },
                false},
               {phrase("Momentum, x"), "kg·m/s", px},
               {phrase("Momentum, y"), "kg·m/s",
                [](const CardSide& side) { return side.momentum.y; }}};
    if (account.spins)
        all.push_back(
            {phrase("Spin"), "rad/s", [](const CardSide& side) { return side.spin; }, false});
    all.push_back(
        {phrase("Kinetic energy"), "J", [](const CardSide& side) { return side.energy; }});
    if (account.spins)
        all.push_back(
            {phrase("Of it, rotation"), "J", [](const CardSide& side) { return side.rotational; }});
    return all;
}

/// One value for each body, and their total. One that is the rounding of a zero is 0.
std::vector<Rational> cardValues(const CollisionAccount& account, const CardQuantity& quantity,
                                 CardSide CollisionAccount::Body::* side) {
    std::vector<Rational> values;
    Rational largest;
    for (const CollisionAccount::Body& body : account.bodies) {
        values.push_back(quantity.read(body.*side));
        largest = std::max(largest, Rational(abs(values.back())));
    }
    if (values.size() > 1 && quantity.summed) {
        const Rational total = quantity.read(account.total.*side);
        values.push_back(abs(total) < largest * powerOfTen(-14) ? Rational(0) : total);
    }
    return values;
}

QLabel* mutedLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace

CollisionCard::CollisionCard(Controller& controller, const Pane& pane, QWidget* parent)
    : QWidget(parent), controller_(controller), heading_(headingLabel({}, 1, this)),
      details_(new QWidget(this)), table_(new QGridLayout), impulse_(helpLabel({}, this)),
      diagram_(new MomentumDiagram(pane, this)) {
    setObjectName("collisionCard");
    heading_->setObjectName("cardHeading");
    heading_->setWordWrap(true);
    impulse_->setObjectName("cardImpulse");
    table_->setHorizontalSpacing(8);
    table_->setVerticalSpacing(0);

    auto* copy = new QToolButton(this);
    copy_ = copy;
    copy->setObjectName("copyCard");
    copy->setIcon(themedIcon("copy"));
    copy->setText(tr("Copy"));
    copy->setToolTip(tr("Copy this table, for a spreadsheet"));
    copy->setAutoRaise(true);
    connect(copy, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(copied_); });

    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(copy);
    auto* inner = new QVBoxLayout(details_);
    inner->setContentsMargins(0, 0, 0, 0);
    inner->setSpacing(4);
    inner->addLayout(table_);
    inner->addWidget(impulse_);
    inner->addWidget(diagram_, 1);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(12, 0, 8, 2);
    outer->setSpacing(0);
    outer->addLayout(top);
    outer->addWidget(details_, 1);
    outer->addStretch();

    const auto showHint = [this] {
        row_.reset();
        showOnly(tr("Select a collision in the table."));
    };
    connect(&controller.document(), &Document::secretsChanged, this, [this] {
        if (const std::optional<CollisionRow> row = row_)
            showCollision(*row);
    });
    connect(&controller, &Controller::sceneStarted, this, showHint);
    connect(&controller, &Controller::viewChanged, diagram_,
            qOverload<>(&QWidget::update)); // colours may follow the speed
    showHint();
}

QSize CollisionCard::minimumSizeHint() const {
    const QSize least = layout()->minimumSize();
    return least.expandedTo({0, layout()->minimumHeightForWidth(std::max(width(), least.width()))});
}

void CollisionCard::resizeEvent(QResizeEvent* /*event*/) {
    updateGeometry();
}

void CollisionCard::showOnly(const QString& message) {
    heading_->setText(message);
    copy_->hide();
    details_->hide();
}

void CollisionCard::showTable(const CollisionAccount& account) {
    while (const std::unique_ptr<QLayoutItem> item{table_->takeAt(0)})
        delete item->widget();
    constexpr int firstValueColumn = 2;
    const int width = firstValueColumn + (account.bodies.size() > 1 ? 3 : 1);
    int row = 0;
    const auto addCell = [&](QLabel* cell, int column) {
        cell->setAlignment(Qt::AlignVCenter |
                           (column < firstValueColumn ? Qt::AlignLeft : Qt::AlignRight));
        cell->setTextInteractionFlags(Qt::TextSelectableByMouse);
        table_->addWidget(cell, row, column);
    };
    // `shown` is this row's share of the title, which two rows have between them.
    const auto addRow = [&](const QString& title, QLabel* shown, const QString& when,
                            const std::vector<Rational>& values) {
        ++row;
        if (when != tr("after")) {
            auto* rule = new QFrame;
            rule->setFrameShape(QFrame::HLine);
            rule->setForegroundRole(QPalette::Mid);
            rule->setFixedHeight(3);
            table_->addWidget(rule, row++, 0, 1, width);
        }
        addCell(shown, 0);
        addCell(mutedLabel(when), 1);
        QStringList line{title, when};
        const bool hidden = controller_.document().secrets().hidesUnit(title.section('(', -1));
        for (int column = firstValueColumn; const Rational& value : values) {
            addCell(plainLabel(hidden ? "?" : valueLabel(value)), column++);
            line << (hidden ? "?" : toQString(decimalText(value, 15)));
        }
        copied_ += spreadsheetLine(line);
    };

    QStringList names{{}, {}};
    std::vector<Rational> masses;
    std::vector<CollisionAccount::Body> columns = account.bodies;
    if (columns.size() > 1)
        columns.push_back(account.total);
    for (int column = firstValueColumn; const CollisionAccount::Body& body : columns) {
        QLabel* name = headingLabel({});
        const int longestLine = 4 * fontMetrics().height();
        const int longestWord = 11 * fontMetrics().height() / 2;
        QStringList words = body.name.simplified().split(' ').mid(0, 4);
        for (QString& word : words)
            word = name->fontMetrics().elidedText(word, Qt::ElideRight, longestWord);
        const bool wide = name->fontMetrics().horizontalAdvance(words.join(' ')) > longestLine;
        name->setText(words.join(wide ? '\n' : ' '));
        name->setToolTip(plainToolTip(body.name));
        addCell(name, column++);
        names << body.name;
        masses.push_back(body.mass);
    }
    copied_ = spreadsheetLine(names);
    addRow(tr("Mass (kg)"), plainLabel(tr("Mass (kg)")), {}, masses);
    for (const CardQuantity& quantity : cardQuantities(account)) {
        const QString title = titleWithUnit(translated(quantity.name), quantity.unit);
        addRow(title, plainLabel(translated(quantity.name)), tr("before"),
               cardValues(account, quantity, &CollisionAccount::Body::before));
        addRow(title, mutedLabel(quantity.unit), tr("after"),
               cardValues(account, quantity, &CollisionAccount::Body::after));
    }
}

void CollisionCard::showCollision(const CollisionRow& row) {
    row_ = row;
    const std::optional<CollisionAccount> account =
        controller_.view() ? CollisionAccount::of(row, *controller_.view()) : std::nullopt;
    if (!account) {
        showOnly(tr("This collision's values are not all defined."));
        return;
    }
    heading_->setText(account->heading);
    showTable(*account);
    impulse_->setText((!account->withWall    ? tr("Impulse: %1 N·s on each, opposite ways.")
                       : account->withPiston ? tr("Impulse: %1 N·s, from the piston.")
                                             : tr("Impulse: %1 N·s, from the wall."))
                          .arg(valueLabel(account->impulse, 5)));
    if (account->frictionImpulse != 0)
        impulse_->setText(
            impulse_->text() +
            tr(" Friction adds %1 N·s across it.").arg(valueLabel(account->frictionImpulse, 5)));
    diagram_->showAccount(*account);
    for (QWidget* momenta : std::initializer_list<QWidget*>{impulse_, diagram_})
        momenta->setHidden(controller_.document().secrets().hidesUnit("N·s"));
    copy_->show();
    details_->show();
}

} // namespace carom::ui
