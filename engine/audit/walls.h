#pragma once

#include "engine/model/record.h"

namespace arifos {

/// One promise of the jail. Its probes are resources/probes/ID.py and ID.js, where those exist.
struct Wall {
    /// Where the same probe has to get through.
    enum Control { Outside, Looser };
    /// Plainly, it runs with bans off and no mount of its own.
    enum Setting { Plainly, WithBans, WithStandIns, WithFolder, AsRootWithFolder };

    QString id;
    QString floor;
    Phrase claim;
    Control control = Outside;
    /// What the probe has to get in the jail.
    Verdict verdict = Verdict::Ok;
    std::optional<Denial::Kind> denial = {};
    Setting setting = Plainly;
};

QList<Wall> walls();

} // namespace arifos
