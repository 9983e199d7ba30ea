#pragma once

#include "engine/policy/policy.h"

#include <QWidget>

class QComboBox;

namespace arifos {

class PlainLabel;
class PolicyState;

/// The toolbar's list of named policies, with the badge that says how the current one stands to Supermax.
/// Its actions() save, import and export.
class PolicyChooser : public QWidget {
    Q_OBJECT

public:
    explicit PolicyChooser(PolicyState& state);

private:
    void adopt(const Expected<Policy>& policy);
    void refresh();
    void saveAs();
    void remove();
    void importFile();
    void exportFile();

    PolicyState& m_state;
    QComboBox* m_names;
    PlainLabel* m_badge;
    QAction* m_remove;
};

} // namespace arifos
