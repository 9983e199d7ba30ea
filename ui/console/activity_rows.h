#pragma once

#include "engine/model/record.h"
#include "ui/common/row_view.h"

namespace arifos {

/// Rows, of which each may lead to a place in the program.
struct PlacedRows {
    QList<Row> rows;
    QList<Place> places;

    void add(Row row, const Place& place = {})
    {
        row.key = places.size();
        rows += row;
        places += place;
    }
};

/// What the kernel and the guard saw, in order, and then what `trace` reports from inside.
PlacedRows activityRows(const Activity& activity, const Trace& trace, const Program& program);

} // namespace arifos
