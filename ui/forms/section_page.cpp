#include "ui/forms/section_page.h"

#include "core/scene/entry_removal.h"
#include "ui/forms/change_fields.h"
#include "ui/forms/entry_model.h"
#include "ui/forms/parameter_form.h"
#include "ui/text/labels.h"
#include "ui/theme/icons.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace carom::ui {

SectionPage::SectionPage(const Section& section, Scene& draft, QWidget* parent)
    : QWidget(parent), section_(section), draft_(draft),
      form_(new ParameterForm(section.arity == Section::Arity::List
                                  ? ParameterForm::Help::ToolTip
                                  : ParameterForm::Help::Beneath)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 0, 6, 0);
    column->setSpacing(10);
    column->addWidget(headingLabel(translated(section.label), 1.25));
    if (section.arity == Section::Arity::List)
        column->addWidget(makeList(), 1);
    else if (section.arity == Section::Arity::Optional)
        column->addWidget(makeSwitch());
    column->addWidget(form_);
    column->addStretch();

    if (std::ranges::any_of(section.parameters, &Parameter::anyValue)) {
        changes_ = new ChangeFields(section, draft, *form_);
        connect(changes_, &ChangeFields::edited, this, [this] {
            table_->viewport()->update();
            Q_EMIT edited();
        });
    } else {
        form_->addSection(section);
    }
    connect(form_, &ParameterForm::edited, this, [this] {
        store();
        Q_EMIT edited();
    });
    load();
}

void SectionPage::load() {
    if (model_ != nullptr)
        model_->reload();
    if (switch_ != nullptr)
        switch_->setChecked(section_.count(draft_) > 0);
    showEntry(entry_);
}

bool SectionPage::store() {
    const bool valid =
        !hasEntry() || (form_->store(draft_) && (changes_ == nullptr || changes_->check()));
    if (table_ != nullptr) {
        if (model_->isCrowded())
            table_->resizeColumnsToContents(); // a longer value needs a wider column
        table_->viewport()->update();
    }
    return valid;
}

bool SectionPage::mark(const InputError& error) {
    const QStringList parts = toQString(error.key()).split('.');
    if (table_ != nullptr && parts.size() >= 2 && parts[0] == toQString(section_.key))
        showEntry(parts[1].toULongLong());
    return form_->mark(error) || (changes_ != nullptr && changes_->mark(error));
}

void SectionPage::followDraft() {
    if (changes_ != nullptr)
        load();
}

void SectionPage::clearMarks() {
    form_->clearMarks();
}

QWidget* SectionPage::makeList() {
    const QString name = toQString(section_.key);
    model_ = new EntryModel(section_, draft_, this);
    table_ = new QTableView;
    table_->setObjectName(name + "List");
    table_->setModel(model_);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->setShowGrid(false);
    table_->setAlternatingRowColors(true);
    table_->horizontalHeader()->setSectionResizeMode(
        model_->isCrowded() ? QHeaderView::ResizeToContents : QHeaderView::Stretch);
    table_->horizontalHeader()->setResizeContentsPrecision(0); // the rows in view
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignTop);
    // A header that shows the selection looks at every row to paint itself.
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setSelectionModel(new QItemSelectionModel(model_, table_));
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                const auto row = static_cast<std::size_t>(current.row());
                if (current.isValid() && row != entry_) {
                    store();
                    showEntry(row);
                }
            });

    auto* add = new QPushButton(themedIcon("add"), tr("A&dd"));
    add->setObjectName(name + "Add");
    remove_ = new QPushButton(themedIcon("remove"), tr("Re&move"));
    remove_->setObjectName(name + "Remove");
    connect(add, &QPushButton::clicked, this, &SectionPage::addEntry);
    connect(remove_, &QPushButton::clicked, this, &SectionPage::removeEntries);

    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins({});
    grid->addWidget(table_, 0, 0, 1, 3);
    grid->setColumnStretch(2, 1);
    for (int column = 0; QPushButton * button : {add, remove_}) {
        button->setAutoDefault(false);
        grid->addWidget(button, 1, column++);
    }
    return list;
}

QWidget* SectionPage::makeSwitch() {
    switch_ = new QCheckBox(tr("&Use in this scene"));
    switch_->setObjectName(toQString(section_.key));
    connect(switch_, &QCheckBox::clicked, this, [this](bool on) {
        section_.resize(draft_, on ? 1 : 0);
        load();
        Q_EMIT edited();
    });
    return switch_;
}

void SectionPage::showEntry(std::size_t index) {
    entry_ = std::min(index, std::max<std::size_t>(section_.count(draft_), 1) - 1);
    form_->setEnabled(hasEntry());
    form_->setEntry(entry_);
    if (hasEntry() || table_ == nullptr)
        form_->load(draft_);
    if (hasEntry() && changes_ != nullptr)
        changes_->load(entry_);
    if (table_ == nullptr)
        return;
    form_->setVisible(hasEntry());
    remove_->setEnabled(hasEntry());
    if (const int row = static_cast<int>(entry_); table_->currentIndex().row() != row)
        table_->setCurrentIndex(model_->index(row, 0));
}

void SectionPage::addEntry() {
    if (!store())
        return;
    entry_ = section_.count(draft_);
    section_.resize(draft_, entry_ + 1);
    if (changes_ != nullptr)
        changes_->suggestLast();
    load();
    Q_EMIT edited();
}

void SectionPage::removeEntries() {
    std::vector<bool> doomed(section_.count(draft_));
    const QItemSelection selection = table_->selectionModel()->selection();
    for (const QItemSelectionRange& range : selection)
        std::fill(doomed.begin() + range.top(), doomed.begin() + range.bottom() + 1, true);
    if (selection.isEmpty())
        doomed[entry_] = true;

    carom::removeEntries(draft_, section_, doomed);
    Q_EMIT entriesRemoved();
    Q_EMIT edited();
}

} // namespace carom::ui
