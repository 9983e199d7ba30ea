#include "ui/review/diff_pane.h"

#include "engine/base/text.h"
#include "ui/common/widgets.h"
#include "ui/console/toned_text.h"

#include <QComboBox>

namespace arifos {

DiffPane::DiffPane(const ReviewSession& session)
    : m_session(session), m_others(named(new QComboBox, "diffAgainst", tr("The round to compare with"))),
      m_text(named(new TonedText, "diff", tr("Diff")))
{
    setAccessibleName(m_text->accessibleName());
    m_others->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_bar = inRow({new PlainLabel(tr("Changes since")), m_others, nullptr}, 3);
    fillWith(this, {m_text, m_bar});
    setFocusProxy(m_text);

    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &DiffPane::compare);
    connect(&session, &ReviewSession::changed, this, &DiffPane::listRounds);
    connect(&session, &ReviewSession::roundChanged, this, [this] {
        listRounds();
        compare();
    });
    connect(m_others, &QComboBox::activated, this, &DiffPane::compare);
    listRounds();
}

void DiffPane::showEvent(QShowEvent* /*event*/)
{
    compare();
}

void DiffPane::listRounds()
{
    m_pause.start();
    const Review& review = m_session.review();
    const std::pair now(review.rounds().size(), review.roundIndex());
    if (std::exchange(m_listed, now) == now)
        return;
    m_others->clear();
    for (qsizetype index = 0; index < review.rounds().size(); ++index) {
        if (index != review.roundIndex())
            m_others->addItem(tr("Round %1").arg(index + 1), index);
    }
    const qsizetype before = review.round().copyOf >= 0 ? review.round().copyOf : review.roundIndex() - 1;
    m_others->setCurrentIndex(std::max(m_others->findData(before), 0));
    m_bar->setVisible(m_others->count() > 0);
}

void DiffPane::compare()
{
    static const QMap<DiffLine::Kind, Tone> tones{{DiffLine::Kind::Removed, Tone::Bad},
                                                  {DiffLine::Kind::Added, Tone::Good}};
    if (!isVisible())
        return;
    const Review& review = m_session.review();
    if (m_others->count() == 0) {
        m_compared.reset();
        m_text->clear();
        m_text->setEmptyText(tr("Paste a revised answer, and its changes show here."));
        return;
    }
    const std::pair programs(review.rounds().value(m_others->currentData().toInt()).program,
                             review.program());
    if (std::exchange(m_compared, programs) == programs)
        return;
    m_text->clear();
    const bool areSingle = programs.first.modules().isEmpty() && programs.second.modules().isEmpty();
    const auto textsOf = [areSingle](const Program& program) {
        Files texts = program.modules();
        texts.insert(areSingle ? QString() : program.entry(), program.text());
        return texts;
    };
    const Files before = textsOf(programs.first);
    const Files after = textsOf(programs.second);
    m_text->setEmptyText(before == after
                             ? tr("The two rounds are the same.")
                             : tr("The two rounds differ only in white space at the ends of lines."));
    Files either = before;
    either.insert(after);
    for (const QString& path : either.keys()) {
        const QList<DiffLine> lines =
            diffLines(comparableLines(decodeUtf8(before[path])), comparableLines(decodeUtf8(after[path])));
        if (!areSingle && !lines.isEmpty())
            m_text->write(inertLine(path) + '\n', Tone::Accent);
        for (const DiffLine& line : lines)
            m_text->write(inertLine(marked(line), 400) + '\n', tones.value(line.kind, Tone::Muted));
    }
}

} // namespace arifos
