#pragma once

#include "ui/document/secrets.h"
#include "ui/export/picture.h"
#include "ui/worker/view.h"

#include <QStringList>

namespace carom::ui {

/// The plots that an experiment has: "phase", "energy-drift", "energy", ...
QStringList plotNames(Experiment experiment);

/// A name spelt "y:x" plots one channel against another. Throws InputError, which lists what there
/// is, unless the experiment has both.
void checkChannelPair(const QString& name, Experiment experiment);

/// That plot of a run, with units on its axes. Throws InputError that lists the names, for another.
Picture plotPicture(const QString& name, const View& view, const Secrets& secrets = {});

} // namespace carom::ui
