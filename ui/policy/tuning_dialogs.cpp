#include "ui/policy/tuning_dialogs.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/policy/policy_keys.h"
#include "engine/review/naming.h"
#include "ui/common/background_job.h"
#include "ui/common/row_view.h"
#include "ui/common/verdict_look.h"
#include "ui/common/widgets.h"
#include "ui/policy/policy_state.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>

namespace arifos {
namespace {

/// A sentence, a progress bar and a table, filled by work in the background. Cancel stops the work.
class WorkDialog : public QDialog {
public:
    WorkDialog(QWidget* parent, const QString& name, const QString& title, RowView* rows)
        : QDialog(parent), table(rows)
    {
        setObjectName(name);
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        table->wrapText();
        progress->setRange(0, 0);
        fillWith(this, {status, table, inRow({progress, buttons}, 8)});
        resize(680, 320);
        connect(buttons, &QDialogButtonBox::rejected, this, [this] { job.isBusy() ? job.stop() : reject(); });
        connect(&job, &BackgroundJob::busyChanged, this, [this](bool busy) {
            progress->setVisible(busy);
            buttons->button(QDialogButtonBox::Cancel)->setText(busy ? Tr::tr("Cancel") : Tr::tr("Close"));
        });
        open();
    }

    Banner* status = new Banner("workStatus");
    RowView* table;
    QProgressBar* progress = new QProgressBar;
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    int flips = 0;
    BackgroundJob job;
};

void offerFit(WorkDialog& dialog, const Expected<Fit>& fitted, PolicyState& state)
{
    if (!fitted) {
        dialog.table->setEmptyText(Tr::tr("The policy is unchanged."));
        return dialog.status->announce("warning", Tone::Warning, fitted.error().message.local());
    }
    QList<Row> rows;
    for (const PolicyKey& key : policyKeys()) {
        if (key.form == PolicyKey::Form::Time || key.form == PolicyKey::Form::Size)
            rows += {{key.title, key.textIn(state.policy()), key.textIn(fitted->policy)}};
    }
    dialog.table->rows().setRows(rows);
    if (fitted->stillFailing.isEmpty())
        dialog.status->announce(
            "ok", Tone::Good, Tr::tr("Everything passed again under these limits, which include a margin."));
    else
        dialog.status->announce(
            "warning", Tone::Warning,
            Tr::tr("These limits are enough for all that ran to an end, and include a margin. "
                   "Failures that no limit mends: %1. The first is %2")
                .arg(QString::number(fitted->stillFailing.size()), fitted->stillFailing.first()));
    QPushButton* apply = dialog.buttons->addButton(Tr::tr("Apply"), QDialogButtonBox::AcceptRole);
    apply->setObjectName("applyFit");
    apply->setDefault(true);
    apply->setFocus();
    QObject::connect(apply, &QPushButton::clicked, &dialog, [&dialog, &state, policy = fitted->policy] {
        state.set(policy);
        dialog.accept();
    });
}

QString titleBefore(const Trial& trial)
{
    if (!trial.before)
        return Tr::tr("not run");
    if (trial.passedBefore == (trial.before == Verdict::Ok))
        return titleOf(*trial.before);
    return trial.passedBefore ? Tr::tr("Failed as expected") : Tr::tr("Not passed");
}

void noteReplay(WorkDialog& dialog, const Trial& trial, const RunRecord& now)
{
    dialog.progress->setValue(dialog.progress->value() + 1);
    if (!trial.flipsTo(now))
        return;
    const VerdictLook look = lookOf(now);
    dialog.flips += trial.before ? 1 : 0;
    dialog.table->rows().setRows(
        dialog.table->rows().rows() +
        QList<Row>{{{inertLine(trial.name), titleBefore(trial), look.title, whyFailed(now).local()},
                    look.icon,
                    look.tone}});
}

/// " Skipped 25: the program was not kept.", for each reason.
QString describeSkipped(const QStringList& reasons)
{
    QStringList different = reasons;
    different.removeDuplicates();
    QString text;
    for (const QString& reason : std::as_const(different))
        text += ' ' + Tr::tr("Skipped %1: %2.").arg(QString::number(reasons.count(reason)), reason);
    return text;
}

} // namespace

void openFit(QWidget* parent, JailPool& pool, const QList<Trial>& trials, PolicyState& state)
{
    auto* dialog = new WorkDialog(
        parent, "fit", Tr::tr("Fit the limits"),
        new RowView(
            {Tr::tr("Limit"), Tr::tr("Now"), Tr::tr("Proposed")}, {0, 0, 0},
            Tr::tr("The limits that fit will be listed here. Nothing changes until you apply them.")));
    dialog->status->announce("clock", Tone::Accent, Tr::tr("Trying one set of limits after another…"));
    dialog->job.start([dialog, &pool, trials, &state, policy = state.policy()](const StopEvent& stop) {
        dialog->job.post([dialog, &state, fitted = fitLimits(pool, trials, policy, stop)] {
            offerFit(*dialog, fitted, state);
        });
    });
}

void openReplay(QWidget* parent, JailPool& pool, const QList<Trial>& trials,
                const std::optional<Policy>& policy, const QStringList& skipped)
{
    auto* dialog =
        new WorkDialog(parent, "replay", Tr::tr("Replay"),
                       new RowView({Tr::tr("Program"), Tr::tr("Before"), Tr::tr("Now"), Tr::tr("Why")},
                                   {20, 12, 12, 0}, Tr::tr("No verdict has flipped.")));
    const QString own = Tr::tr("the policies that they had");
    dialog->status->announce("clock", Tone::Accent,
                             Tr::tr("Running under %1…").arg(policy ? describeLeaning(*policy) : own));
    dialog->progress->setRange(0, static_cast<int>(trials.size()));
    dialog->progress->setValue(0);
    dialog->job.start([dialog, &pool, trials, policy, skipped, own](const StopEvent& stop) {
        runTrials(pool, trials, policy, stop, [&](qsizetype index, const RunRecord& result) {
            if (result.verdict != Verdict::Stopped)
                dialog->job.post(
                    [dialog, trial = trials[index], result] { noteReplay(*dialog, trial, result); });
        });
        dialog->job.post([dialog, under = policy ? displayName(*policy).local() : own, skipped,
                          asked = trials.size() + skipped.size()] {
            dialog->status->announce("info", Tone::Accent,
                                     Tr::tr("Replayed %1 of %2 under %3. Verdicts that flipped: %4.")
                                             .arg(QString::number(dialog->progress->value()),
                                                  QString::number(asked), under,
                                                  QString::number(dialog->flips)) +
                                         describeSkipped(skipped));
        });
    });
}

} // namespace arifos
