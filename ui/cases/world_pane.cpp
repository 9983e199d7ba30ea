#include "ui/cases/world_pane.h"

#include "engine/base/saving.h"
#include "engine/rehearse/world_file.h"
#include "engine/report/rehearsal_text.h"
#include "engine/review/naming.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QToolButton>

namespace arifos {
namespace {

constexpr qsizetype kMaxActsOfARun = 100;

Row rowOfAct(const Act& act, const Program& program)
{
    const QStringList cells = cellsOf(act);
    QStringList notes{program.describe(act.place).local(), cells[2],
                      act.isMadeUp ? WorldPane::tr("made up") : QString()};
    notes.removeAll(QString());
    return {{cells[0] + ' ' + cells[1], notes.join(", ")},
            act.hasFailed ? "cross" : "",
            act.hasFailed ? Tone::Warning : Tone::Plain};
}

/// Nothing when the person cancels. A world with a fault stays open, with the place of that.
std::optional<World> editedWorld(QWidget* parent, const World& world)
{
    QDialog dialog(parent);
    dialog.setObjectName("worldEditor");
    dialog.setWindowTitle(WorldPane::tr("Edit the world"));
    QPlainTextEdit* text = makeTextArea("worldText", dialog.windowTitle(), {});
    text->setPlainText(world.toText());
    auto* note =
        named(new PlainLabel(WorldPane::tr("By saving it, you vouch for these replies."), Tone::Muted),
              "worldNote", {});
    note->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    fillWith(&dialog, {text, inRow({note, buttons}, 8)});
    dialog.resize(640, 560);
    std::optional<World> edited;
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        const auto read = World::parse(exactText(*text).toUtf8());
        if (!read)
            return note->display(read.error().message.local(), Tone::Bad);
        edited = read->vouchedFor();
        dialog.accept();
    });
    dialog.exec();
    return edited;
}

} // namespace

WorldPane::WorldPane(ReviewSession& session)
    : m_session(session), m_list(named(new RowView({tr("It would"), tr("Where")}, {0, 28},
                                                   tr("Under a policy with stand-ins, Run shows here what "
                                                      "the program would do to services and to the host.")),
                                       "transcript", tr("World"))),
      m_caption(named(new PlainLabel, "worldCaption", {})),
      m_keep(makeAction(this, "keepWorld", tr("Keep as case"), "add", {QKeySequence("A")},
                        [this] { m_session.addCases({chosen().trial}); })),
      m_edit(makeAction(this, "editWorld", tr("Edit…"), "edit", {QKeySequence("E")}, [this] { edit(); })),
      m_save(makeAction(this, "saveWorld", tr("Save…"), "save", {QKeySequence("S")}, [this] { save(); }))
{
    QAction* opening =
        makeAction(this, "openWorld", tr("Open…"), "open", {QKeySequence("O")}, [this] { open(); });
    for (QAction* action : {m_keep, m_edit, opening, m_save}) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(action);
    }
    m_keep->setToolTip(tr("Vouch for this run's replies, and expect its requests and commands from now on"));
    m_list->wrapText();
    m_caption->setContentsMargins(6, 4, 6, 0);
    m_caption->setWordWrap(true);
    m_caption->setMinimumWidth(1);
    fillWith(
        this,
        {m_list, m_caption,
         inRow({buttonFor(m_keep), buttonFor(m_edit), nullptr, buttonFor(opening), buttonFor(m_save)}, 2)});
    setFocusProxy(m_list);
    connect(&session, &ReviewSession::changed, this, &WorldPane::refresh);
    connect(m_list, &RowView::currentRowChanged, this, &WorldPane::refresh);
    connect(m_list, &RowView::chosen, this, [this] {
        if (const Place place = chosen().place; place.line > 0)
            emit placeChosen(place);
    });
    refresh();
}

WorldPane::Subject WorldPane::chosen() const
{
    return m_subjects.value(m_list->currentRow());
}

void WorldPane::listRows()
{
    const Review& review = m_session.review();
    QList<Row> rows;
    m_subjects.clear();
    const auto add = [&](const QString& heading, Subject subject, const QList<Act>& acts) {
        rows += {.cells = {heading, {}}, .isHeading = true};
        m_subjects += subject;
        for (const Act& act : acts.mid(0, kMaxActsOfARun)) {
            rows += rowOfAct(act, review.program());
            subject.place = act.place;
            m_subjects += subject;
        }
    };
    const auto all = m_shown ? m_shown->acts() : QList<std::pair<Act, qsizetype>>();
    for (qsizetype number = 0; m_shown && number < m_shown->scenes.size(); ++number) {
        const Scene& scene = m_shown->scenes[number];
        QList<Act> fresh;
        for (const auto& [act, first] : all)
            fresh += first == number ? QList{act} : QList<Act>();
        const bool showsHazard = std::any_of(m_shown->found.begin(), m_shown->found.end(),
                                             [&](auto& each) { return each.scene == number; });
        if (scene.reachesMore || showsHazard || !fresh.isEmpty())
            add(scene.when.isEmpty() ? tr("When all goes well") : tr("When %1").arg(scene.when.local()),
                {scene.kept(), -1, {}, scene.trial.world},
                fresh.isEmpty() || showsHazard ? scene.acts : fresh);
    }
    for (qsizetype index = 0; index < m_results.size(); ++index) {
        if (const Case& trial = review.cases()[index]; trial.needsStandIns())
            add(tr("Case: %1").arg(labelOf(trial).local()), {trial, index},
                m_results.at(index) ? m_results.at(index)->trace.transcript.acts : QList<Act>());
    }
    m_list->rows().setRows(rows);
    if (m_list->currentRow() < 0)
        m_list->selectRow(0);
}

void WorldPane::refresh()
{
    const Review& review = m_session.review();
    const auto now = std::tuple(review.currentRehearsal(), review.round().results);
    if (auto shown = std::tie(m_shown, m_results); shown != now) {
        shown = now;
        listRows();
    }
    m_caption->display(m_shown && !m_shown->scenes.isEmpty() ? headingOf(*m_shown) : QString(), Tone::Muted);
    m_caption->setVisible(!m_caption->text().isEmpty());
    const Subject subject = chosen();
    const QList<Case>& cases = review.cases();
    const bool isAny = subject.trial.needsStandIns();
    m_keep->setEnabled(isAny && std::none_of(cases.begin(), cases.end(),
                                             [&](auto& each) { return each.runsLike(subject.trial); }));
    m_edit->setEnabled(isAny);
    m_save->setEnabled(isAny);
}

void WorldPane::edit()
{
    Subject subject = chosen();
    const auto world = editedWorld(this, subject.trial.world);
    if (!world)
        return;
    const bool isKnown = subject.caseIndex >= 0 && subject.caseIndex < m_session.review().cases().size();
    // What came of other replies is not what to expect of these.
    if (!isKnown && *world != subject.trial.world)
        subject.trial = {
            .input = subject.trial.input, .arguments = subject.trial.arguments, .files = subject.trial.files};
    subject.trial.world = *world;
    isKnown ? m_session.setCase(subject.caseIndex, subject.trial) : m_session.addCases({subject.trial});
}

void WorldPane::open()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a world, a HAR file or a cassette"));
    if (path.isEmpty())
        return;
    if (const auto world = readWorld(path); succeeded(this, world))
        m_session.addCases({{.name = QFileInfo(path).fileName(), .world = *world}});
}

void WorldPane::save()
{
    const Subject subject = chosen();
    if (const QString path = QFileDialog::getSaveFileName(this, tr("Save the world"), "world.json");
        !path.isEmpty())
        succeeded(this, saveAs(path, subject.world.toText()));
}

} // namespace arifos
