#pragma once

#include <QMenu>

namespace carom::ui {

/// The Open Recent menu. All windows share the list, through the settings.
class RecentFiles : public QMenu {
    Q_OBJECT

public:
    explicit RecentFiles(QWidget* parent = nullptr);

    static QStringList paths();
    /// Puts the path first.
    static void add(const QString& path);

Q_SIGNALS:
    void chosen(const QString& path);

private:
    void refill();
};

} // namespace carom::ui
