#pragma once

#include "engine/base/file_tree.h"
#include "engine/policy/policy.h"

namespace arifos {

/// A file or folder of the host's, of which a run gets a copy.
struct InputFile {
    /// In the working folder. Empty for a folder whose content goes straight there.
    QString name;
    QString path;

    /// Under its own name.
    static InputFile at(const QString& path);

    friend bool operator==(const InputFile&, const InputFile&) = default;
};

/// Fails, before it reads them, on more than the policy's /tmp holds.
Expected<Files> readInputFiles(const QList<InputFile>& inputs, const Policy& policy);

} // namespace arifos
