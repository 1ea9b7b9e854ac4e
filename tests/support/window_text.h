#pragma once

#include <QStringList>

class QWidget;

namespace carom::test {

/// Paints every visible widget of a window, and names each piece of text that is clipped, elided,
/// printed over another, or spelt as a file would spell it. Text that a list, a table or a page of
/// notes has scrolled out of view does not count, unless it takes sideways scrolling to reach.
QStringList faultsInText(QWidget& window);

/// All the text that the widget itself paints.
QStringList paintedText(QWidget& widget);

} // namespace carom::test
