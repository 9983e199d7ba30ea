#pragma once

#include <QCoreApplication>

namespace arifos {

/// The translation context of text outside a QObject. Text that can end up in a record is a Phrase instead.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(arifos)
};

} // namespace arifos
