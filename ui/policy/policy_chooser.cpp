#include "ui/policy/policy_chooser.h"

#include "engine/base/text.h"
#include "engine/policy/policy_file.h"
#include "engine/policy/policy_keys.h"
#include "engine/policy/policy_library.h"
#include "ui/common/widgets.h"
#include "ui/policy/policy_state.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QJsonDocument>

namespace arifos {
namespace {

constexpr int kEditedRole = Qt::UserRole + 1;

/// "Time 10s, Memory 256M": how it differs from the saved policy of its name.
QString editsOf(const Policy& policy)
{
    const Policy saved = policyNamed(policy.name).value_or(Policy());
    QStringList edits;
    for (const PolicyKey& key : policyKeys()) {
        if (key.textIn(policy) != key.textIn(saved))
            edits += key.title + ' ' + key.textIn(policy);
    }
    return edits.join(", ");
}

} // namespace

PolicyChooser::PolicyChooser(PolicyState& state)
    : m_state(state), m_names(named(new QComboBox, "policyNames", tr("Policy"))),
      m_badge(named(new PlainLabel, "policyBadge", {})),
      m_remove(makeAction(this, "removePolicy", tr("&Delete saved policy"), {}, {}, [this] { remove(); }))
{
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    fillWith(this, {inRow({m_names, m_badge}, 2)});
    addActions({makeAction(this, "savePolicy", tr("&Save as…"), "save", {}, [this] { saveAs(); }), m_remove,
                makeAction(this, "importPolicy", tr("&Import…"), "open", {}, [this] { importFile(); }),
                makeAction(this, "exportPolicy", tr("&Export…"), {}, {}, [this] { exportFile(); })});

    connect(m_names, &QComboBox::activated, this, [this] {
        if (const QString name = m_names->currentData().toString(); !name.isEmpty())
            adopt(policyNamed(name));
        else
            adopt(parsePolicy(m_names->currentData(kEditedRole).toByteArray()));
        refresh();
    });
    connect(&state, &PolicyState::changed, this, &PolicyChooser::refresh);
    connect(&state, &PolicyState::problemChanged, this, [this] {
        // The panel then shows something other than what would be written.
        for (const char* name : {"savePolicy", "exportPolicy"})
            findChild<QAction*>(name)->setEnabled(m_state.problem().isEmpty());
    });
    refresh();
}

void PolicyChooser::adopt(const Expected<Policy>& policy)
{
    if (succeeded(this, policy))
        m_state.set(*policy);
}

void PolicyChooser::refresh()
{
    const Policy& policy = m_state.policy();
    const QStringList names = policyNames();
    const auto title = [](const QString& name) {
        return name == Policy().name ? displayName({}).local() : inertLine(name);
    };
    m_names->clear();
    for (const QString& name : names)
        m_names->addItem(title(name), name);
    QList<Policy> edited = PolicyState::setAside();
    edited.removeAll(policy);
    if (policyNamed(policy.name) != policy)
        edited.prepend(policy);
    for (const Policy& each : std::as_const(edited)) {
        const int row = m_names->count();
        const QString name =
            names.contains(each.name) ? tr("%1 (edited)").arg(title(each.name)) : title(each.name);
        m_names->addItem(m_names->findText(name) < 0 ? name : name + ": " + inertLine(editsOf(each), 24));
        m_names->setItemData(row, QJsonDocument(toJson(each)).toJson(), kEditedRole);
        m_names->setItemData(row, plainTip(editsOf(each)), Qt::ToolTipRole);
    }
    m_names->setCurrentIndex(edited.contains(policy) ? static_cast<int>(names.size())
                                                     : m_names->findData(policy.name));
    m_remove->setEnabled(names.contains(policy.name) && !isShippedPolicy(policy.name));

    const Leaning leaning = leaningOf(policy);
    if (leaning == Leaning::Looser)
        m_badge->display(tr("▲ Looser than Supermax"), Tone::Warning);
    else
        m_badge->display(leaning == Leaning::Stricter ? tr("▼ Stricter than Supermax") : QString(),
                         Tone::Good);
    m_badge->setToolTip(plainTip(describeLeaning(policy)));
}

void PolicyChooser::saveAs()
{
    Policy policy = m_state.policy();
    const QString current = policy.name;
    policy.name = QInputDialog::getText(this, tr("Save policy"), tr("Name, as --policy will take it:"),
                                        QLineEdit::Normal, isShippedPolicy(current) ? QString() : current)
                      .trimmed();
    const bool replaces =
        policy.name != current && policyNames().contains(policy.name) && !isShippedPolicy(policy.name);
    if (policy.name.isEmpty() ||
        (replaces && !confirm(this, tr("A policy \"%1\" is already saved.").arg(policy.name), tr("Replace"))))
        return;
    adopt(savePolicy(policy).map([&] { return policy; }));
    refresh();
}

void PolicyChooser::remove()
{
    const QString name = m_state.policy().name;
    if (confirm(this, tr("Delete the saved policy \"%1\"?").arg(name), tr("Delete")))
        succeeded(this, removePolicy(name));
    refresh();
}

void PolicyChooser::importFile()
{
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Import policy"), {},
                                                          tr("Policies (*.json);;All files (*)"));
        !path.isEmpty())
        adopt(readPolicy(path));
}

void PolicyChooser::exportFile()
{
    if (const QString path =
            QFileDialog::getSaveFileName(this, tr("Export policy"), m_state.policy().name + ".json");
        !path.isEmpty())
        succeeded(this, writePolicy(path, m_state.policy()));
}

} // namespace arifos
