#include "ui/forms/lesson_dialog.h"

#include "ui/editor/lesson_names.h"
#include "ui/forms/parameter_form.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"
#include "ui/worker/controller.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace carom::ui {
namespace {

enum LessonColumn { LabelColumn, ValueColumn, ControlColumn, HiddenColumn };

/// Of each list; the selected object is offered too.
constexpr std::size_t mostLessonEntries = 6;

QString plotTitleOf(const Scene& scene, const QString& name) {
    const auto kinds = plotKinds(scene.experiment());
    const auto found = std::ranges::find(kinds, name, &PlotKind::name);
    return found == kinds.end() ? LessonDialog::tr("Any two quantities") : found->title;
}

QString openingText(const Scene& scene) {
    QStringList shown;
    for (const QString& name : lessonPlots(scene))
        shown << plotTitleOf(scene, name);
    for (const Overlay& overlay : editorOf(scene.experiment()).overlays)
        if (std::ranges::count(*scene.lesson.overlays, overlay.key) > 0)
            shown << translated(overlay.text);
    return LessonDialog::tr("It opens with the plots and overlays that are showing when you save. "
                            "Now: %1.")
        .arg(shown.isEmpty() ? LessonDialog::tr("none") : shown.join("; "));
}

} // namespace

LessonDialog::LessonDialog(Controller& controller, const Lesson& lesson, QWidget* parent)
    : QDialog(parent), controller_(controller), draft_(controller.shownScene()),
      hidden_(lesson.hide.value_or(std::vector<std::string>())),
      words_(new ParameterForm(ParameterForm::Help::ToolTip)), values_(new QTreeWidget) {
    setObjectName("lessonDialog");
    setWindowTitle(tr("Prepare a Lesson"));
    resize(speaksEnglish() ? 980 : 1200, 520); // others' words are longer
    draft_.lesson = lesson;
    for (const Control& control : controlsOf(draft_))
        controls_.push_back(control.key);

    words_->addRow(findKey(draft_, "title"));
    words_->addRow(findKey(draft_, "notes"));
    words_->load(draft_);
    values_->setObjectName("lessonValues");
    values_->setHeaderLabels({tr("What"), tr("Value"), tr("In the panel"), tr("Hidden")});
    values_->setRootIsDecorated(false);
    values_->setAlternatingRowColors(true);
    values_->setSelectionBehavior(QAbstractItemView::SelectItems); // so that Space ticks any box
    values_->header()->setStretchLastSection(false);
    values_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    values_->header()->setSectionResizeMode(ValueColumn, QHeaderView::Stretch);
    listValues();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* save = buttons->addButton(tr("&Save As…"), QDialogButtonBox::ActionRole);
    save->setObjectName("saveLesson");
    connect(save, &QPushButton::clicked, this, [this] {
        accept();
        Q_EMIT saveWanted();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &LessonDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // A large file may finish opening meanwhile, and the draft is of the scene before it.
    connect(&controller.document(), &Document::scriptChanged, this,
            [this](Document::Source source) {
                if (source == Document::Source::Opened)
                    reject();
            });

    auto* left = new QVBoxLayout;
    left->addWidget(words_);
    left->addWidget(helpLabel(tr("A paragraph that mentions a hidden value waits for the reveal, "
                                 "so the answer can go in a paragraph of its own.")));
    left->addWidget(helpLabel(openingText(draft_)));
    left->addStretch();
    auto* right = new QVBoxLayout;
    right->addWidget(values_, 1);
    if (draft_.description().isSandbox)
        right->addWidget(helpLabel(tr("It lists the first %1 objects of each kind. For another, "
                                      "select it in the pane first.")
                                       .arg(mostLessonEntries)));
    auto* halves = new QHBoxLayout;
    halves->setSpacing(16);
    halves->addLayout(left, 4);
    halves->addLayout(right, 5);
    auto* column = new QVBoxLayout(this);
    column->addLayout(halves, 1);
    column->addWidget(buttons);
}

void LessonDialog::accept() {
    words_->store(draft_);
    Lesson& lesson = draft_.lesson;
    if (ticked(ControlColumn, controls_) != controls_)
        lesson.controls = ticked(ControlColumn, lesson.controls.value_or(controls_));
    const std::vector<std::string> hidden = ticked(HiddenColumn, hidden_);
    lesson.hide = hidden.empty() ? Names() : hidden;
    controller_.changeScene(
        [draft = draft_](Scene& scene) {
            scene.title = draft.title;
            scene.notes = draft.notes;
            scene.lesson = draft.lesson;
        },
        tr("Prepare a Lesson"));
    controller_.document().setRevealed(false);
    QDialog::accept();
}

void LessonDialog::listValues() {
    if (editorOf(draft_.experiment()).countsPi)
        addRow(std::string(Secrets::pi), tr("That the count spells π"), {}, false);
    for (const std::vector<std::string>* names : {&controls_, &hidden_})
        for (const std::string& name : *names) {
            if (const auto address = namedValue(draft_, name); address && address->key() == name)
                addValue(*address);
            else if (address)
                addRow(name,
                       tr("%1, of every one")
                           .arg(parameterLabel(*address->section, *address->parameter)),
                       {}, false);
        }

    const std::optional<ObjectRef>& selected = controller_.selection();
    for (const bool lists : {true, false})
        for (const Section& section : sections(draft_.experiment())) {
            if ((section.arity == Section::Arity::List) != lists)
                continue;
            for (std::size_t index = 0; index < section.count(draft_); ++index)
                if (index < mostLessonEntries ||
                    selected == ObjectRef{section.key, balls::ObjectId(index)})
                    for (const Parameter& parameter : section.parameters)
                        addValue({&section, &parameter, index});
        }
    for (const QString& plot : lessonPlots(draft_))
        addRow(plot.toStdString(), tr("Plot: %1").arg(plotTitleOf(draft_, plot)), {}, false);
}

void LessonDialog::addValue(const Address& address) {
    using Kind = Parameter::Kind;
    const Kind kind = address.parameter->kind;
    const bool words = kind == Kind::Line || kind == Kind::Markdown || kind == Kind::Colour;
    if (kind == Kind::Names || (words && !address.section->key.empty()))
        return;
    addRow(address.key(), controlLabel(draft_, address),
           words ? QString() : valueWords(address.get(draft_), address.parameter->unit), !words);
}

void LessonDialog::addRow(const std::string& name, const QString& label, const QString& value,
                          bool mayControl) {
    for (int row = 0; row < values_->topLevelItemCount(); ++row)
        if (values_->topLevelItem(row)->data(LabelColumn, Qt::UserRole) == toQString(name))
            return;
    auto* item = new QTreeWidgetItem(values_, {label, value});
    item->setData(LabelColumn, Qt::UserRole, toQString(name));
    item->setToolTip(LabelColumn, plainToolTip(tr("Name in a file: %1").arg(toQString(name))));
    const auto state = [&name](const std::vector<std::string>& names) {
        return std::ranges::count(names, name) > 0 ? Qt::Checked : Qt::Unchecked;
    };
    if (mayControl)
        item->setCheckState(ControlColumn, state(controls_));
    item->setCheckState(HiddenColumn, state(hidden_));
}

std::vector<std::string> LessonDialog::ticked(int column, std::vector<std::string> names) const {
    for (int row = 0; row < values_->topLevelItemCount(); ++row) {
        const QTreeWidgetItem& item = *values_->topLevelItem(row);
        const std::string name = item.data(LabelColumn, Qt::UserRole).toString().toStdString();
        if (item.checkState(column) != Qt::Checked)
            std::erase(names, name);
        else if (std::ranges::count(names, name) == 0)
            names.push_back(name);
    }
    return names;
}

} // namespace carom::ui
