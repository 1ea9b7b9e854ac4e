#include "ui/plots/energy_bars.h"

#include "ui/plots/trace_figure.h"
#include "ui/text/language.h"

#include <QObject>

#include <cmath>

namespace carom::ui {

Figure energyBars(const View& view, std::span<const EnergyBar> bars) {
    const Trace& trace = *view.trace;
    Figure figure{{QObject::tr("Energy"), "J", std::numeric_limits<long>::min()}, {}};
    for (const EnergyBar& bar : bars)
        figure.x.exponent = std::max(figure.x.exponent, channelAxis(trace, bar.channel).exponent);
    figure.x.atLeast = {0, 0};

    Curve rows{{}, Curve::Style::Rows};
    const auto addRow = [&](const QString& name, std::size_t colour, double energy) {
        figure.y.names.prepend(name);
        rows.points.emplace_back(energy, 0);
        rows.colours.push_back(colour);
    };
    double sum = 0;
    for (const EnergyBar& bar : bars) {
        const std::size_t channel = channelIndex(trace, bar.channel);
        const double scale =
            (bar.gained ? -1 : 1) *
            std::pow(10.0, double(trace.channels()[channel].exponent - figure.x.exponent));
        const auto part = trace.findChannel(bar.without);
        double energy = 0;
        bool held = bar.always;
        for (std::size_t index = 0; index < trace.size(); ++index) {
            const auto sample = trace.sample(index);
            energy = (sample[channel] - (part ? sample[*part] : 0)) * scale + 0.0; // never −0
            held = held || energy != 0;
            if (std::isfinite(energy))
                figure.x.atLeast.include(energy);
        }
        if (held)
            addRow(translated(bar.name), bar.colour, energy);
        sum += energy;
    }
    addRow(QObject::tr("Sum of all"), Grey, sum);

    auto row = double(rows.points.size());
    figure.y.atLeast = {-0.4, row - 0.6};
    for (QPointF& point : rows.points)
        point.setY(--row);
    figure.curves.push_back(std::move(rows));
    return figure;
}

} // namespace carom::ui
