#include "ui/history/history_filters.h"

#include "engine/base/text.h"
#include "ui/common/widgets.h"
#include "ui/history/entry_look.h"

#include <QComboBox>
#include <QDateEdit>
#include <QLineEdit>

namespace arifos {
namespace {

// Besides these, a period is its number of days.
constexpr int kAnyTime = 0;
constexpr int kChosenDays = -1;

QString startOf(QDate day)
{
    return day.startOfDay().toUTC().toString(Qt::ISODateWithMs);
}

} // namespace

HistoryFilters::HistoryFilters()
    : m_text(named(new QLineEdit, "historySearch", tr("Search"))),
      m_verdict(named(new QComboBox, "historyVerdict", tr("Verdict"))),
      m_source(named(new QComboBox, "historySource", tr("Source"))),
      m_period(named(new QComboBox, "historyPeriod", tr("Date"))),
      m_first(named(new QDateEdit(QDate::currentDate().addDays(-7)), "historyFirstDay", tr("First day"))),
      m_last(named(new QDateEdit(QDate::currentDate()), "historyLastDay", tr("Last day")))
{
    m_text->setPlaceholderText(tr("Search names, code, comments, reviewers and hashes"));
    m_text->setClearButtonEnabled(true);
    m_text->setAcceptDrops(false);
    m_verdict->addItem(tr("All records"), QString());
    QStringList names{"accept", "hold", "reject"};
    for (const Verdict verdict : allVerdicts())
        names += nameOf(verdict);
    for (const QString& name : std::as_const(names)) {
        Entry sample;
        sample.verdict = name;
        const VerdictLook look = lookOf(sample);
        m_verdict->addItem(iconOf(look.icon, look.tone), look.title, name);
    }
    m_verdict->setMaxVisibleItems(m_verdict->count());
    // The list has a margin for its icons and marks that the box does not count.
    m_verdict->setMinimumWidth(m_verdict->sizeHint().width() + 32);
    m_source->addItem(tr("All sources"), QString());
    m_source->setMinimumWidth(m_source->sizeHint().width() + 32);
    for (const auto& [title, days] : {std::pair(tr("Any time"), kAnyTime),
                                      {tr("Today"), 1},
                                      {tr("Last 7 days"), 7},
                                      {tr("Last 30 days"), 30},
                                      {tr("These days:"), kChosenDays}})
        m_period->addItem(title, days);
    for (QDateEdit* day : {m_first, m_last}) {
        day->setCalendarPopup(true);
        day->setDisplayFormat("yyyy-MM-dd");
        connect(day, &QDateEdit::dateChanged, this, &HistoryFilters::changed);
    }
    fillWith(this, {inRow({m_text, m_verdict, m_source, m_period, m_first, m_last}, 6)});
    setFocusProxy(m_text);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    choosePeriod();
    connect(m_text, &QLineEdit::textChanged, this, &HistoryFilters::changed);
    connect(m_period, &QComboBox::currentIndexChanged, this, &HistoryFilters::choosePeriod);
    for (QComboBox* box : {m_verdict, m_source, m_period})
        connect(box, &QComboBox::currentIndexChanged, this, &HistoryFilters::changed);
}

void HistoryFilters::choosePeriod()
{
    for (QDateEdit* day : {m_first, m_last})
        day->setVisible(m_period->currentData() == kChosenDays);
}

HistoryQuery HistoryFilters::query() const
{
    HistoryQuery query{.text = m_text->text().trimmed(),
                       .verdict = m_verdict->currentData().toString(),
                       .source = m_source->currentData().toString()};
    if (const int days = m_period->currentData().toInt(); days == kChosenDays) {
        query.since = startOf(m_first->date());
        query.until = startOf(m_last->date().addDays(1));
    } else if (days != kAnyTime) {
        query.since = startOf(QDate::currentDate().addDays(1 - days));
    }
    return query;
}

bool HistoryFilters::areSet() const
{
    const HistoryQuery wanted = query();
    return !(wanted.text + wanted.verdict + wanted.source + wanted.since).isEmpty();
}

void HistoryFilters::offerSources(const QStringList& sources)
{
    for (const QString& source : sources) {
        if (m_source->findData(source) < 0)
            m_source->addItem(inertLine(source, 40), source);
    }
}

} // namespace arifos
