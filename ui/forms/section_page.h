#pragma once

#include "core/model/error.h"
#include "core/scene/parameter.h"

#include <QWidget>

class QCheckBox;
class QPushButton;
class QTableView;

namespace carom::ui {

class ChangeFields;
class EntryModel;
class ParameterForm;

/// One section of a draft scene, as a page of the settings dialog. An optional section has a
/// switch; a list has a table of any length, above the form for its selected entry.
class SectionPage : public QWidget {
    Q_OBJECT

public:
    /// The page reads and writes `draft`, which outlives it.
    SectionPage(const Section& section, Scene& draft, QWidget* parent = nullptr);

    void load();
    /// False, with the fields at fault marked, if a value is bad by itself.
    bool store();
    /// Goes to the entry and marks the field that the error names; false if it is not on this page.
    bool mark(const InputError& error);
    void clearMarks();
    /// Another page has changed the draft.
    void followDraft();

Q_SIGNALS:
    /// The draft has changed.
    void edited();
    /// Other lists may have changed with this one, so every list must be loaded again.
    void entriesRemoved();

private:
    QWidget* makeList();
    QWidget* makeSwitch();
    [[nodiscard]] bool hasEntry() const { return entry_ < section_.count(draft_); }
    void showEntry(std::size_t index);
    void addEntry();
    void removeEntries();

    const Section& section_;
    Scene& draft_;
    ParameterForm* form_;
    ChangeFields* changes_ = nullptr; ///< on the page of scheduled changes
    std::size_t entry_ = 0;
    QCheckBox* switch_ = nullptr;
    EntryModel* model_ = nullptr;
    QTableView* table_ = nullptr;
    QPushButton* remove_ = nullptr;
};

} // namespace carom::ui
