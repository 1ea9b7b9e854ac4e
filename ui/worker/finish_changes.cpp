#include "ui/worker/finish_changes.h"

#include "ui/tasks/progress_dialog.h"
#include "ui/worker/controller.h"

namespace carom::ui {

bool finishChanges(QWidget* parent, Controller& controller) {
    while (controller.hasUnfinishedChanges()) {
        ProgressDialog dialog(controller.longWork(), parent);
        dialog.setObjectName("unfinishedChanges");
        QObject::connect(&controller.backlog(), &Backlog::progressed, &dialog,
                         &ProgressDialog::setFraction);
        QObject::connect(&controller, &Controller::longWorkChanged, &dialog, [&] {
            if (controller.hasUnfinishedChanges())
                dialog.setTitle(controller.longWork());
            else if (dialog.isVisible())
                dialog.accept();
        });
        if (dialog.exec() == QDialog::Rejected) {
            controller.backlog().cancel();
            return false;
        }
    }
    return true;
}

} // namespace carom::ui
