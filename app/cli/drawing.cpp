#include "app/cli/drawing.h"

#include "core/model/error.h"
#include "core/model/user_text.h"
#include "ui/plots/plot_export.h"

#include <QLocale>
#include <QLoggingCategory>

#include <fmt/format.h>

#include <array>

namespace carom::cli {

std::unique_ptr<QApplication> startDrawing() {
    // QApplication keeps references to these.
    static std::array name = std::to_array("carom-cli");
    static std::array<char*, 2> values{name.data(), nullptr};
    static int count = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The desktop's plug-ins would each look for a display of their own.
    for (const char* plugin :
         {"QT_QPA_PLATFORMTHEME", "QT_STYLE_OVERRIDE", "QT_IM_MODULE", "QT_QPA_GENERIC_PLUGINS"})
        qunsetenv(plugin);
    QApplication::setDesktopSettingsAware(false);
    // Qt would warn that there is no desktop session, which is as it should be here.
    QLoggingCategory::setFilterRules("default.warning=false");
    auto application = std::make_unique<QApplication>(count, values.data());
    QLoggingCategory::setFilterRules({});
    QLocale::setDefault(QLocale::c()); // output never depends on the locale
    return application;
}

QString plotArgument(const std::string& name, Experiment experiment, const QStringList& others) {
    const QStringList known = ui::plotNames(experiment) + others;
    QString wanted = QString::fromStdString(name).toLower();
    if (wanted.contains(':'))
        ui::checkChannelPair(wanted, experiment);
    else if (!known.contains(wanted))
        throw InputError(fmt::format("--plot: {} have no plot {}; choose one of: {}",
                                     experimentName(experiment), inQuotes(name),
                                     known.join(", ").toStdString()));
    return wanted;
}

} // namespace carom::cli
