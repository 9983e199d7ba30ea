#pragma once

#include "engine/intake/repair.h"

namespace arifos {

/// A part of a reply that may be code.
struct Section {
    /// What sets it apart from the text around it.
    enum class Frame { None, Rulers, Marks, Payload };

    /// Has a language only where the frame names one of ours.
    Draft draft;
    Frame frame = Frame::None;
    /// Where it was found, for the list of repairs.
    Phrase place = {};
    /// Any other word that the frame names, such as "rust" or "json".
    QString tag = {};
    /// Its frame, or the line before it, says that it is output or data.
    bool isOutput = false;
    bool isReasoning = false;
    /// It is a part of a line of prose.
    bool isInProse = false;
};

/// A text, line by line: each is in a section, is a frame's, is prose, or is none of these.
struct Reading {
    QList<Section> sections;
    /// It has prose or a frame, and so is more than bare code.
    bool isReply = false;
    /// Some line is none of these, as a formula is, or a broken line of code.
    bool hasOddLines = false;
};

Reading readSections(const Draft& text);

/// Whether `text` has a wrapper that might parse in `language` and still is no program: a bare language
/// label on the first line, or a fence outside any string or comment.
bool isWrappedEvenIfItParses(const Draft& text, const Language& language);

} // namespace arifos
