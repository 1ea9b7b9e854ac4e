#pragma once

#include <functional>

class QLineEdit;
class QWidget;

namespace carom::ui {

/// A number needs no Space, and no undo of its own once it is committed. So in `field`, whose text
/// is in `line`, those keys go to the window's shortcuts; Space calls `commit` first.
void passWindowKeys(QWidget& field, const QLineEdit& line, std::function<void()> commit);

} // namespace carom::ui
