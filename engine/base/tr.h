#pragma once

#include <QCoreApplication>

namespace arifos {

/// The translation context of all text that is not inside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(arifos)
};

} // namespace arifos
