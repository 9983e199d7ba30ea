#pragma once

#include "engine/base/files.h"

#include <QSettings>

namespace arifos {

/// The window's settings file.
class Settings : public QSettings {
public:
    static constexpr int kFormatVersion = 1;

    Settings() : QSettings(configFolder() + "/workbench.ini", QSettings::IniFormat)
    {
        if (!contains("version"))
            setValue("version", kFormatVersion);
    }
};

} // namespace arifos
