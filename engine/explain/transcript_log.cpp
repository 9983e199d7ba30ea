#include "engine/explain/transcript_log.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace arifos {
namespace {

constexpr qsizetype kMaxReadings = 2000;
constexpr qsizetype kMaxSought = 100;
constexpr qsizetype kMaxSecretsOfAnAct = 50;
constexpr qsizetype kLongestFed = 4096;
constexpr qsizetype kDeepestReading = 16;

Act actIn(const GuestLine& line, const QStringList& sources)
{
    const QStringList flags = line.text(6, 100).split(' ');
    return {actKindNamed(line.text(1, 20)).value_or(Act::Kind::Other),
            line.text(2, 20),
            line.text(3, 500),
            {sources.value(line.number(4), sources.first()), line.number(5)},
            flags.contains("made_up"),
            flags.contains("unanswered"),
            flags.contains("failed"),
            flags.contains("no_timeout"),
            flags.contains("shell"),
            line.number(7),
            line.number(8, -1)};
}

} // namespace

bool addToTranscript(Transcript& transcript, const GuestLine& line, const QStringList& sources)
{
    const bool namesAnAct = line.number(1) < transcript.acts.size();
    if (line.is("did") && transcript.acts.size() < Transcript::kMaxActs) {
        transcript.acts += actIn(line, sources);
    } else if (line.is("did") || (line.is("cut") && line.text(1, 20) == "transcript")) {
        transcript.wasCut = true;
    } else if (line.is("secret") && namesAnAct) {
        if (QStringList& names = transcript.acts[line.number(1)].secrets;
            names.size() < kMaxSecretsOfAnAct && !names.contains(line.text(2, 100)))
            names += line.text(2, 100);
    } else if (line.is("read") && namesAnAct && transcript.readings.size() < kMaxReadings) {
        QStringList path;
        for (const QJsonValue key : QJsonDocument::fromJson(line.text(2, 500).toUtf8()).array())
            path += key.toString();
        transcript.readings += {line.number(1), path.mid(0, kDeepestReading), line.text(3, 20)};
    } else if (line.is("fed") && namesAnAct) {
        if (QString& text = transcript.fed[line.number(1)]; text.size() < kLongestFed)
            text += line.text(2, 500) + '\n';
    } else if (line.is("sought") && transcript.sought.size() < kMaxSought) {
        transcript.sought += line.text(1, 500);
    } else {
        return false;
    }
    return true;
}

} // namespace arifos
