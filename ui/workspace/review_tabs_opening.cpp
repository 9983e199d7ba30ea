#include "engine/archive/reopening.h"
#include "engine/base/text.h"
#include "engine/inbox/inbox.h"
#include "engine/model/case_file.h"
#include "engine/policy/policy_keys.h"
#include "engine/review/naming.h"
#include "ui/cases/input_pane.h"
#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/workspace/program_source.h"
#include "ui/workspace/review_tabs.h"

#include <QDir>

// Which tab an answer, a file, a record or a submission goes into.

namespace arifos {
namespace {

bool showsExample(const ReviewTab& tab)
{
    const QStringList files = QDir(":/examples").entryList(QDir::Files);
    const QByteArray& code = tab.review().program().text();
    return tab.review().cases().isEmpty() && tab.review().rounds().size() == 1 &&
           std::any_of(files.begin(), files.end(),
                       [&](auto& file) { return resourceBytes("examples/" + file) == code; });
}

} // namespace

ReviewTab& ReviewTabs::freeTab()
{
    const bool isFree = count() > 0 && current().editor().length() == 0 &&
                        current().source().path().isEmpty() && current().input().text().isEmpty() &&
                        current().review().cases().isEmpty() && current().review().rounds().size() == 1 &&
                        !current().source().isBusy();
    return isFree ? current() : openBlank();
}

void ReviewTabs::pasteAnswer(const QString& text)
{
    (showsExample(current()) ? openBlank() : current()).source().paste(text);
}

void ReviewTabs::connectPasting(ReviewTab& tab)
{
    connect(&tab.source(), &ProgramSource::unrelatedPasted, this,
            [this, &tab](const QString& text, const Intake& intake) {
                openBeside(tab).source().take(text, intake);
            });
    connect(&tab.source(), &ProgramSource::revised, this, [&tab] {
        tab.broughtCases.clear();
        if (tab.source().isChange())
            return;
        if (tab.review().rounds().size() > 1)
            tab.announceGuess(tr("This is round %1 of this program.").arg(tab.review().rounds().size()),
                              tr("Move to a new tab (Ctrl+Shift+M)"));
        else if (tab.pastedInto)
            tab.announceGuess(
                tr("This is a review of its own, apart from %1.").arg(tab.pastedInto->source().title()),
                tr("Make it a round of that (Ctrl+Shift+M)"));
    });
}

ReviewTab& ReviewTabs::openBeside(ReviewTab& origin)
{
    ReviewTab& tab = openBlank();
    tab.pastedInto = &origin;
    return tab;
}

bool ReviewTabs::mayMovePaste() const
{
    const Review& review = current().review();
    if (review.round().decision || review.program().isBlank() || review.program().project() != nullptr)
        return false;
    return review.rounds().size() == 1 ? indexOf(current().pastedInto) >= 0
                                       : review.roundIndex() + 1 == review.rounds().size();
}

void ReviewTabs::movePaste()
{
    ReviewTab& tab = current();
    if (tab.review().rounds().size() > 1) {
        const Round round = tab.session().takeLastRound();
        const QList<Case> brought = std::exchange(tab.broughtCases, {});
        for (const Case& trial : brought) {
            if (const qsizetype index = tab.review().cases().indexOf(trial); index >= 0)
                tab.session().removeCase(index);
        }
        openBeside(tab).source().takeOver(round);
        return current().session().addCases(brought);
    }
    ReviewTab& origin = *tab.pastedInto;
    const Review moved = tab.review();
    setCurrentWidget(&origin);
    discard(tab);
    origin.source().takeOver(moved.round());
    QList<Case> added = moved.cases();
    added.removeIf([&](const Case& each) { return origin.review().cases().contains(each); });
    origin.session().addCases(added);
    origin.broughtCases = added;
    origin.setFocus();
}

void ReviewTabs::openFile(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    for (int index = 0; index < count(); ++index) {
        if (tabAt(index).source().path() == absolute)
            return setCurrentIndex(index);
    }
    if (path.endsWith(".jsonl"))
        return openCases(path);
    const int before = count();
    if (succeeded(this, freeTab().source().open(absolute)))
        rememberFile(absolute);
    else if (count() > before)
        closeTab(currentIndex());
}

void ReviewTabs::openExample(const QString& file)
{
    const Language* language = languageOfFile(file);
    const QString name = QFileInfo(file).baseName();
    ReviewTab& tab = freeTab();
    Review review({resourceBytes("examples/" + file), language != nullptr ? *language : python()},
                  tr("Example: %1").arg(name));
    review.policy = tab.review().policy;
    tab.source().load(review);
    tab.input().setBytes(resourceBytes("examples/" + name + ".input"));
}

void ReviewTabs::openTour(TourStop stop)
{
    openRecorded({reviewOf(stop), {}}, false);
    if (mayRun())
        current().source().isChange() ? current().runAgain() : current().run();
}

void ReviewTabs::openRecorded(const Reopened& reopened, bool run)
{
    ReviewTab& tab = freeTab();
    tab.source().load(reopened.review);
    tab.input().setBytes(reopened.input);
    const bool hasCases = !reopened.review.cases().isEmpty();
    if (hasCases)
        tab.showCases();
    if (!reopened.remark.isEmpty())
        tab.source().showRemark(reopened.remark);
    if (run && mayRun())
        hasCases ? tab.runAgain() : tab.run();
}

void ReviewTabs::openSubmission(const Submission& submission)
{
    const QString hash = submission.program.sha256();
    int index = 0;
    while (index < count() && tabAt(index).submission != hash)
        ++index;
    if (index < count()) {
        setCurrentIndex(index);
    } else {
        const Program& program = submission.program;
        Review review(program, mainDefinition(program).isEmpty() ? excerptOf(program.text().trimmed(), 24)
                                                                 : QString());
        review.source = submission.source;
        review.policy = submission.policy;
        for (const Case& trial : submission.cases)
            review.addCase(trial);
        openRecorded({review, submission.input}, false);
        current().submission = hash;
    }
    QStringList remarks;
    if (leaningOf(submission.policy) == Leaning::Looser)
        remarks += tr("▲ The agent ran it under %1.").arg(describeLeaning(submission.policy));
    if (!submission.note.isEmpty())
        remarks += tr("The agent says, unchecked: %1").arg(inertLine(submission.note, 400));
    if (!remarks.isEmpty())
        current().source().showRemark(remarks.join(' '));
}

bool ReviewTabs::closeSubmission(const Decision& decision)
{
    for (int index = 0; index < count(); ++index) {
        ReviewTab& tab = tabAt(index);
        if (tab.submission == decision.programSha256 && tab.review().rounds().size() == 1 &&
            tab.review().round().decision == decision) {
            const bool wasInFront = index == currentIndex();
            discard(tab);
            return wasInFront;
        }
    }
    return false;
}

void ReviewTabs::openCases(const QString& path)
{
    const auto set = CaseFile::read(path);
    if (!succeeded(this, set))
        return;
    // Saved cases are for trying the next answer too. Cases that are whole programs need a tab of their own.
    const Program& shown = current().review().program();
    const bool hasNoCode =
        std::all_of(set->cases.begin(), set->cases.end(), [](auto& each) { return each.appended.isEmpty(); });
    const bool keepsProgram =
        !shown.isBlank() && !showsExample(current()) &&
        (set->program.isBlank() ? hasNoCode : &shown.language() == &set->program.language());
    ReviewTab& tab = keepsProgram ? current() : freeTab();
    if (!keepsProgram) {
        Review review(set->program, QFileInfo(path).fileName());
        review.policy = tab.review().policy;
        tab.source().load(review);
    }
    QList<Case> added = set->cases;
    added.removeIf([&](const Case& each) { return tab.review().cases().contains(each); });
    tab.session().addCases(added, false);
    tab.showCases();
}

} // namespace arifos
