#pragma once

#include "engine/model/check.h"

#include <QTreeView>

class QStandardItemModel;

namespace arifos {

/// The read-back, folded into groups. A group with a row that differs opens itself.
class ReadBackView : public QTreeView {
    Q_OBJECT

public:
    ReadBackView();

    /// Rows that have not been observed are shown as waiting.
    void display(const QList<Check>& checks);
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

private:
    void followFolding();

    QStandardItemModel* m_model;
};

} // namespace arifos
