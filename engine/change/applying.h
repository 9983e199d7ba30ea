#pragma once

#include "engine/model/finding.h"
#include "engine/model/program.h"

namespace arifos {

/// Why a reply was not applied. None of it then is.
struct EditRefusal {
    Phrase message;
    /// The edit, as a diff. It is inert.
    QString edit = {};

    /// For the model that wrote it.
    [[nodiscard]] QString feedback() const;
};

template <class T>
using Applied = tl::expected<std::pair<T, IntakeNotes>, EditRefusal>;

/// Whether it edits the program, and is no whole one.
bool isEditOf(const Program& program, const QString& reply);

/// A copy with the reply's edits, and the code that it had besides.
Applied<Tree> applyReply(const QString& reply, Tree files);
/// The program's next round. A change takes an edit of its result or, failing that, of its base.
Applied<Program> applyReply(const QString& reply, const Program& program);

} // namespace arifos
