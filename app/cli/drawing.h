#pragma once

#include "core/scene/scene.h"

#include <QApplication>

#include <memory>

namespace carom::cli {

/// What drawing needs, with no display. It loads fonts, so only commands that draw make one.
std::unique_ptr<QApplication> startDrawing();

/// The plot's name in its own letter case. Throws InputError that lists the experiment's plots and
/// the `others` that are allowed too.
QString plotArgument(const std::string& name, Experiment experiment,
                     const QStringList& others = {});

} // namespace carom::cli
