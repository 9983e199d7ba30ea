#include "ui/history/program_tree.h"

#include "engine/base/text.h"
#include "engine/report/entry_text.h"
#include "engine/review/naming.h"
#include "ui/common/widgets.h"
#include "ui/history/entry_look.h"

#include <QHeaderView>

namespace arifos {
namespace {

constexpr int kResultColumn = 1;

Row rowOf(const QString& name, const Entry& entry, const QString& summary)
{
    const VerdictLook look = lookOf(entry);
    return {
        {name, look.title, localTimeOf(entry), inertLine(entry.source, 40), summary}, look.icon, look.tone};
}

QString labelOf(const Entry& entry)
{
    if (entry.kind == "decision")
        return ProgramTree::tr("%1  Decision").arg(entry.seq);
    if (entry.body["task"] == "test")
        return ProgramTree::tr("%1  Tests").arg(entry.seq);
    const QJsonObject notes = entry.content.value_or(Content()).notes;
    for (const char* key : {"case", "call", "append"}) {
        if (const QString text = notes[key].toString(); !text.isEmpty())
            return QString::number(entry.seq) + "  " + excerptOf(text.toUtf8(), 60);
    }
    return ProgramTree::tr("%1  Run").arg(entry.seq);
}

qint64 roundsOf(const ProgramRecords& program)
{
    qint64 rounds = 1;
    for (const Entry& entry : program.entries)
        rounds = std::max(rounds, entry.body["round"].toInteger());
    return rounds;
}

/// How many of the runs of its latest text passed, and how many there are.
std::pair<qsizetype, qsizetype> passesOf(const ProgramRecords& program)
{
    qsizetype runs = 0;
    qsizetype passed = 0;
    for (const Entry& entry : program.entries) {
        if (entry.body["program_sha256"] != program.latest.body["program_sha256"])
            continue;
        runs += entry.kind == "run" ? 1 : 0;
        passed +=
            entry.kind == "run" && entry.body["passed"].toBool(entry.verdict == nameOf(Verdict::Ok)) ? 1 : 0;
    }
    return {passed, runs};
}

QString summaryOf(const ProgramRecords& program)
{
    const auto [passed, runs] = passesOf(program);
    return program.latest.kind == "run" && runs > 1
               ? ProgramTree::tr("%1 of %2 runs passed").arg(passed).arg(runs)
               : headline(program.latest);
}

QTreeWidgetItem* itemOf(const Row& row)
{
    auto* item = new QTreeWidgetItem(row.cells);
    item->setIcon(kResultColumn, iconOf(row.icon, row.tone));
    for (const int column : {0, static_cast<int>(row.cells.size()) - 1})
        item->setToolTip(column, plainTip(row.cells[column]));
    return item;
}

} // namespace

ProgramTree::Listing ProgramTree::listingOf(const QList<ProgramRecords>& programs)
{
    Listing listing{programs, {}};
    for (const ProgramRecords& program : programs) {
        const qint64 rounds = roundsOf(program);
        const auto inItsRound = [&](const Entry& entry, const QString& summary) {
            const qint64 round = entry.body["round"].toInteger();
            return rounds > 1 && round > 0 ? tr("Round %1").arg(round) + ": " + summary : summary;
        };
        QList<Row>& rows = listing.rows.emplaceBack(
            QList{rowOf(program.name, program.latest, inItsRound(program.latest, summaryOf(program)))});
        // The last run does not speak for the others.
        if (const auto [passed, runs] = passesOf(program);
            program.latest.kind == "run" && passed < runs && rows.first().tone == Tone::Good) {
            rows.first().cells[kResultColumn] = tr("Mixed");
            std::tie(rows.first().icon, rows.first().tone) = std::pair("warning", Tone::Warning);
        }
        if (program.latest.verdict == "accept" && !program.isSigned)
            std::tie(rows.first().icon, rows.first().tone) = std::pair("warning", Tone::Warning);
        for (const Entry& entry : program.latest.kind == "forget" ? QList<Entry>() : program.entries)
            rows += rowOf(labelOf(entry), entry, inItsRound(entry, headline(entry)));
    }
    return listing;
}

ProgramTree::ProgramTree()
{
    setHeaderLabels({tr("Program"), tr("Result"), tr("Time"), tr("Source"), tr("Summary")});
    int column = 0;
    for (const int digits : {26, 17, 16, 9})
        setColumnWidth(column++, fontMetrics().horizontalAdvance('0') * digits + 8);
    header()->setSectionsMovable(false);
    setSelectionMode(ExtendedSelection);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setAlternatingRowColors(true);
    setExpandsOnDoubleClick(false);
    setFrameShape(QFrame::NoFrame);
    setIconSize({16, 16});
}

void ProgramTree::display(const Listing& listing, bool opensAll)
{
    clearSelection();
    clear();
    m_programs = listing.programs;
    QFont bold = font();
    bold.setBold(true);
    QList<QTreeWidgetItem*> items;
    for (const QList<Row>& rows : listing.rows) {
        QTreeWidgetItem* item = items.emplaceBack(itemOf(rows.first()));
        item->setFont(0, bold);
        item->setSizeHint(0, {0, std::max(fontMetrics().height(), 16) + 4});
        for (const Row& row : rows.sliced(1))
            item->addChild(itemOf(row));
    }
    addTopLevelItems(items);
    if (items.isEmpty())
        return;
    opensAll ? expandAll() : expandItem(items.first());
    setCurrentItem(items.first());
}

QList<Entry> ProgramTree::chosen() const
{
    QList<Entry> entries;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        entries += index.parent().isValid() ? m_programs[index.parent().row()].entries[index.row()]
                                            : m_programs[index.row()].latest;
    }
    return entries;
}

QList<Entry> ProgramTree::covered() const
{
    QMap<qint64, Entry> entries;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        for (const Entry& entry : index.parent().isValid()
                                      ? m_programs[index.parent().row()].entries.mid(index.row(), 1)
                                      : m_programs[index.row()].entries)
            entries.insert(entry.seq, entry);
    }
    return entries.values();
}

} // namespace arifos
