#include "ui/forms/settings_dialog.h"

#include "core/scene/sections.h"
#include "ui/forms/section_page.h"
#include "ui/text/labels.h"
#include "ui/worker/controller.h"
#include "ui/worker/finish_changes.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

namespace carom::ui {

SettingsDialog::SettingsDialog(Controller& controller, QWidget* parent)
    : QDialog(parent), controller_(controller), draft_(controller.shownScene()),
      titles_(new QListWidget), error_(new ErrorLabel) {
    setObjectName("settingsDialog");
    setWindowTitle(tr("Scene Settings"));
    resize(780, 580);

    auto* stack = new QStackedWidget;
    std::vector<SectionPage*> lists;
    for (const Section& section : sections(draft_.experiment())) {
        if (section.key == viewKey)
            continue; // a lesson has a dialog of its own
        auto* page = new SectionPage(section, draft_);
        auto* scroller = new QScrollArea;
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setWidgetResizable(true);
        scroller->setWidget(page);
        stack->addWidget(scroller);
        addTitle(section);
        pages_.push_back(page);
        connect(page, &SectionPage::edited, error_, [this, page] {
            error_->setReason({});
            for (SectionPage* other : pages_)
                if (other != page)
                    other->followDraft();
        });
        if (section.arity == Section::Arity::List)
            lists.push_back(page);
    }
    for (const SectionPage* changed : lists)
        for (SectionPage* list : lists)
            connect(changed, &SectionPage::entriesRemoved, list, &SectionPage::load);
    titles_->setObjectName("sections");

    titles_->setFixedWidth(titles_->sizeHintForColumn(0) + 40);
    titles_->setCurrentRow(0);
    connect(titles_, &QListWidget::currentRowChanged, stack, &QStackedWidget::setCurrentIndex);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Ok |
                                         QDialogButtonBox::Apply | QDialogButtonBox::Cancel);
    QPushButton* defaults = buttons->button(QDialogButtonBox::RestoreDefaults);
    defaults->setToolTip(tr("Resets every page. The title, the notes and the lesson stay."));
    connect(defaults, &QPushButton::clicked, this, &SettingsDialog::restoreDefaults);
    connect(buttons->button(QDialogButtonBox::Apply), &QPushButton::clicked, this,
            &SettingsDialog::apply);
    connect(buttons, &QDialogButtonBox::accepted, this, &SettingsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // A large file may finish opening meanwhile, and the draft is of the scene before it.
    connect(&controller.document(), &Document::scriptChanged, this,
            [this](Document::Source source) {
                if (source == Document::Source::Opened)
                    reject();
            });

    auto* grid = new QGridLayout(this);
    grid->addWidget(titles_, 0, 0);
    grid->addWidget(stack, 0, 1);
    grid->addWidget(error_, 1, 0, 1, 2);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setRowStretch(0, 1);
}

SettingsDialog::~SettingsDialog() {
    hide(); // a field that loses the focus writes to the draft, so that must still be there
    qDeleteAll(std::exchange(pages_, {}));
}

void SettingsDialog::addTitle(const Section& section) {
    const QString key = toQString(section.key);
    const bool inner = key.contains('.');
    auto* title = new QListWidgetItem((inner ? "    " : "") + translated(section.label), titles_);
    title->setData(Qt::UserRole, key.section('.', 0, 0));
    if (!inner)
        return;
    // A table within another, such as a side of the box, is listed once it is used or looked for.
    const Scene plain = Scene::of(draft_.experiment());
    title->setHidden(std::ranges::all_of(section.parameters, [&](const Parameter& parameter) {
        return parameter.get(draft_, 0) == parameter.get(plain, 0);
    }));
    connect(titles_, &QListWidget::currentItemChanged, this, [title](QListWidgetItem* current) {
        if (current != nullptr && current->data(Qt::UserRole) == title->data(Qt::UserRole))
            title->setHidden(false);
    });
}

void SettingsDialog::accept() {
    if (apply())
        QDialog::accept();
}

bool SettingsDialog::apply() {
    clearErrors();
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        if (!pages_[index]->store()) {
            titles_->setCurrentRow(static_cast<int>(index));
            return false;
        }
    }
    const auto taken = std::make_shared<bool>();
    controller_.changeScene(
        [draft = draft_](Scene& scene) { scene = draft; }, tr("Change Scene Settings"), 0,
        [this, alive = QPointer(this), taken](const std::exception* error) {
            *taken = error == nullptr;
            if (*taken || !alive || dynamic_cast<const Cancelled*>(error) != nullptr)
                return;
            if (const auto* fault = dynamic_cast<const InputError*>(error))
                showError(*fault);
            else
                error_->setReason(reasonOf(*error));
        });
    // Over the window, since a file that finishes opening meanwhile closes this dialog.
    const QPointer alive(this);
    return finishChanges(parentWidget(), controller_) && alive && *taken;
}

void SettingsDialog::restoreDefaults() {
    Scene defaults = Scene::of(draft_.experiment());
    defaults.title = draft_.title;
    defaults.notes = draft_.notes;
    defaults.lesson = draft_.lesson;
    draft_ = std::move(defaults);
    for (SectionPage* page : pages_)
        page->load();
    clearErrors();
}

void SettingsDialog::showError(const InputError& error) {
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        if (pages_[index]->mark(error)) {
            titles_->setCurrentRow(static_cast<int>(index));
            return;
        }
    }
    error_->setReason(reasonOf(error));
}

void SettingsDialog::clearErrors() {
    error_->setReason({});
    for (SectionPage* page : pages_)
        page->clearMarks();
}

} // namespace carom::ui
