#include "ui/forms/parameter_form.h"

#include "ui/forms/parameter_editor.h"
#include "ui/text/labels.h"
#include "ui/text/plain_words.h"

#include <QGridLayout>

namespace carom::ui {

ParameterForm::ParameterForm(Help help, QWidget* parent)
    : QWidget(parent), help_(help), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(10);
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(1, 1);
    if (help == Help::Beneath)
        grid_->setColumnMinimumWidth(0, 16 * fontMetrics().averageCharWidth());
}

void ParameterForm::addRow(const Address& address, const QString& label) {
    const Parameter& parameter = *address.parameter;
    const QString section = toQString(address.section->key);
    auto* editor = ParameterEditor::create(
        parameter, (section.isEmpty() ? section : section + ".") + toQString(parameter.key));
    addWidgetRow(label.isEmpty() ? toQString(parameter.label) : label, editor,
                 toQString(parameter.help));
    connect(editor, &ParameterEditor::edited, this, [this, editor, row = rows_.size()] {
        if (editor->check())
            Q_EMIT edited(rows_[row].address, editor->value());
    });
    editor->setToolTip(parameterToolTip(address));
    rows_.push_back({address, editor, editor->value()});
}

void ParameterForm::addSection(const Section& section) {
    for (const Parameter& parameter : section.parameters)
        if (parameter.insteadOf.empty())
            addRow({&section, &parameter, 0});
}

void ParameterForm::addWidgetRow(const QString& label, QWidget* widget, const QString& help) {
    const int row = grid_->rowCount();
    QLabel* caption = plainLabel(label);
    caption->setBuddy(widget);
    // Level with the field's first line, even when a reason appears beneath it.
    constexpr int firstLine = 26; // px
    caption->setMinimumHeight(std::min(firstLine, widget->sizeHint().height()));
    grid_->addWidget(caption, row, 0, Qt::AlignTop);
    grid_->addWidget(widget, row, 1);
    if (help_ == Help::Beneath) {
        QLabel* note = helpLabel(help);
        note->setContentsMargins(0, 0, 0, 6);
        grid_->addWidget(note, row + 1, 1);
    } else {
        caption->setToolTip(plainToolTip(help));
        widget->setToolTip(plainToolTip(help));
    }
}

void ParameterForm::setEntry(std::size_t index) {
    for (Row& row : rows_)
        row.address.index = index;
}

void ParameterForm::load(const Scene& scene) {
    for (Row& row : rows_) {
        row.editor->setValue(row.address.get(scene));
        row.shown = row.editor->value();
    }
    clearMarks();
}

bool ParameterForm::store(Scene& scene) {
    bool valid = true;
    for (Row& row : rows_) {
        try {
            if (!row.editor->check()) {
                valid = false;
            } else if (const Value value = row.editor->value(); value != row.shown) {
                row.address.set(scene, value);
                row.shown = value;
            }
        } catch (const InputError& error) {
            row.editor->setError(error.what());
            valid = false;
        }
    }
    return valid;
}

bool ParameterForm::mark(const InputError& error) {
    for (const Row& row : rows_) {
        if (row.address.key() == error.key()) {
            row.editor->setError(error.what());
            return true;
        }
    }
    return false;
}

void ParameterForm::clearMarks() {
    for (const Row& row : rows_)
        row.editor->setError({});
}

} // namespace carom::ui
