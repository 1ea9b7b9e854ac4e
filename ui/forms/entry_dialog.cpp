#include "ui/forms/entry_dialog.h"

#include "ui/forms/parameter_form.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace carom::ui {

bool editEntry(QWidget* parent, Scene& scene, std::string_view section, std::size_t index,
               const QString& title) {
    const auto all = sections(scene.experiment());
    const auto list = std::find_if(all.begin(), all.end(),
                                   [&](const Section& each) { return each.key == section; });
    Q_ASSERT(list != all.end() && index < list->count(scene));

    QDialog dialog(parent);
    dialog.setObjectName("entryDialog");
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(64 * dialog.fontMetrics().averageCharWidth());
    auto* form = new ParameterForm(ParameterForm::Help::Beneath);
    form->addSection(*list);
    form->setEntry(index);
    form->load(scene);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(form);
    column->addStretch();
    column->addWidget(buttons);

    Scene draft = scene;
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        if (form->store(draft))
            dialog.accept();
    });
    if (dialog.exec() != QDialog::Accepted)
        return false;
    scene = std::move(draft);
    return true;
}

} // namespace carom::ui
