#pragma once

#include "engine/model/record.h"

namespace arifos::test {

/// Each "== name {keys}" of a .cases file as an object, with "id" and "code".
QList<QJsonObject> readHeaded(const QByteArray& text);

/// With its "policy". ARIFOS_PYTHON and ARIFOS_JAVASCRIPT name other interpreters.
RunRequest requestOfCase(const QJsonObject& entry);

bool ranOnOlderThan(const RunRecord& record, const QString& version);

} // namespace arifos::test
