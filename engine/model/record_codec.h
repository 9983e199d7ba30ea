#pragma once

#include "engine/model/record.h"

namespace arifos {

/// The public form is the result record of docs/reference.md.
QJsonObject toJson(const RunRecord& record, Form form = Form::Public);
/// From the whole form.
Expected<RunRecord> recordFromJson(const QJsonObject& object);

} // namespace arifos
