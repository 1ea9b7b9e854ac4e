#include "ui/count/collision_counter.h"

#include "ui/count/digits_view.h"
#include "ui/editor/experiment_editor.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"
#include "ui/theme/icons.h"
#include "ui/worker/controller.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace carom::ui {
namespace {

QLabel* counterLabel(const QString& name, QWidget* parent) {
    QLabel* label = plainLabel({}, parent);
    label->setObjectName(name);
    return label;
}

/// A count that may still grow must not pass for the answer.
QString provedMark(const Frame& frame) {
    if (!frame.report.certified)
        return {};
    if (frame.report.outcome != Outcome::Time)
        return CollisionCounter::tr("✓ proved");
    return frame.place.collisions == 0 ? QString() : CollisionCounter::tr("proved so far");
}

} // namespace

CollisionCounter::CollisionCounter(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), caption_(counterLabel("countCaption", this)),
      proved_(counterLabel("provedMark", this)), copy_(new QToolButton(this)),
      digits_(new DigitsView(this)), prediction_(counterLabel("prediction", this)),
      notes_(counterLabel("countNotes", this)),
      captioned_(new QBoxLayout(QBoxLayout::TopToBottom)) {
    setObjectName("counter");
    digits_->setObjectName("countDigits");

    proved_->setToolTip(
        tr("Intervals or exact fractions decided every comparison behind this count."));
    copy_->setObjectName("copyCount");
    copy_->setIcon(themedIcon("copy"));
    copy_->setText(tr("Copy"));
    copy_->setToolTip(tr("Copy the count"));
    copy_->setAutoRaise(true);
    copy_->setFocusPolicy(Qt::NoFocus);
    for (QLabel* label : {prediction_, notes_}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    for (QLabel* label : {caption_, prediction_})
        label->setForegroundRole(QPalette::PlaceholderText);

    auto* heading = new QHBoxLayout;
    heading->addWidget(caption_);
    heading->addStretch();
    heading->addWidget(proved_);
    heading->addWidget(copy_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 8, 10, 8);
    column->setSpacing(6);
    column->addLayout(captioned_);
    captioned_->addLayout(heading);
    captioned_->addWidget(digits_, 1);
    column->addWidget(prediction_);
    column->addWidget(notes_);
    column->addStretch();

    connect(copy_, &QToolButton::clicked, digits_, &DigitsView::copy);
    connect(&finder_, &Job::failed, notes_, [this](const QString& reason) {
        notes_->setText(tr("The count cannot be compared with π: %1").arg(reason));
        notes_->show();
    });
    connect(&controller, &Controller::sceneStarted, this, &CollisionCounter::findFacts);
    connect(&controller, &Controller::viewChanged, this, &CollisionCounter::refresh);
    connect(&controller, &Controller::provedChanged, this, &CollisionCounter::refresh);
    connect(&controller.document(), &Document::secretsChanged, this, &CollisionCounter::refresh);
    findFacts();
    setLargeType(false);
}

QString CollisionCounter::text() const {
    return digits_->digits();
}

int CollisionCounter::digitsOfPi() const {
    return digits_->ofPi();
}

void CollisionCounter::setBase(int base) {
    Q_ASSERT(base >= 2 && base <= 36);
    base_ = base;
    findFacts();
    refresh();
}

void CollisionCounter::setPredictionVisible(bool visible) {
    predictionVisible_ = visible;
    refresh();
}

void CollisionCounter::setLargeType(bool large) {
    largeType_ = large;
    QFont type;
    if (large)
        type.setPixelSize(20);
    setFont(type);
    refresh();
}

void CollisionCounter::findFacts() {
    facts_.reset();
    const std::shared_ptr<const View> view = controller_.view();
    finder_.cancel();
    if (!view || !editorOf(view->frame.experiment()).countsPi)
        return;
    const auto found = std::make_shared<PiFacts>();
    finder_.start([found, scene = view->script.scene,
                   base = base_](const Monitor&) { *found = PiFacts::of(*scene, base); },
                  [this, found] {
                      facts_ = *found;
                      refresh();
                  });
}

void CollisionCounter::refresh() {
    const std::shared_ptr<const View> view = controller_.view();
    const bool blocks = !view || editorOf(view->frame.experiment()).countsPi;
    caption_->setText(blocks && base_ != 10 ? tr("Collisions, in base %1").arg(base_)
                                            : tr("Collisions"));
    copy_->setVisible(blocks);
    // Where the count is not the point, it takes one line and leaves the rest to the plots.
    captioned_->setDirection(blocks ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    proved_->setText(view ? provedMark(view->frame) : QString());
    proved_->setVisible(!proved_->text().isEmpty());
    if (!view)
        return;

    const Report& report = view->frame.report;
    const QString digits = blocks && !report.collisions
                               ? QStringLiteral("∞")
                               : digitsOf(view->frame.place.collisions, blocks ? base_ : 10);
    const Secrets& secrets = controller_.document().secrets();
    const bool known = blocks && facts_ && !secrets.any();
    digits_->setDigits(digits, known ? agreementWithPi(digits, *facts_) : 0,
                       known && missesPi(digits, report, *facts_));
    prediction_->setText(known && predictionVisible_ ? predictionLine(*facts_) : QString());
    prediction_->setVisible(!prediction_->text().isEmpty());
    notes_->setText(known ? countNotes(digits, report, controller_.proved(), *facts_)
                                .join(largeType_ ? "\n" : "\n\n")
                          : secrets.masked(inPlainWords(shownText(report.explanation))));
    notes_->setVisible(!notes_->text().isEmpty());
    // On a projector, large digits leave room for one line of notes.
    constexpr qsizetype oneLine = 40;
    const bool roomy = largeType_ && notes_->text().size() <= oneLine;
    digits_->setTypeSize((blocks ? 56 : 28) * (roomy ? 2 : 1));
}

} // namespace carom::ui
