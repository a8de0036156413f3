#pragma once

#include "core/model/field.h"
#include "core/model/recording.h"

#include <QSplitter>

namespace earmark {

class DecisionBar;
class Desk;
class FieldEditor;
class Label;
class RecordingPane;
class ReviewSession;
class SheetView;
class SpeakerActions;
struct Menus;
struct RecordActions;

/// The open record: its recording beside its sheet, and each field tied to the words it came from.
class RecordView : public QSplitter
{
    Q_OBJECT

public:
    enum class Sound { Off, On };

    RecordView(Desk &desk, ReviewSession &session, const RecordActions &actions,
               QWidget *parent = nullptr);

    void addTo(const Menus &menus) const;
    RecordingPane &recording() { return *m_recording; }

    /// Goes to the first field that needs a person or, if none does, to Accept.
    void begin(Sound sound);
    /// Begins again from the top, unless the person is already filling the sheet in.
    void beginAnew();
    /// Returns false, with the focus on it, if something typed cannot be saved.
    bool commitDrafts();

signals:
    void decided(earmark::RecordId id, const QString &news);

private:
    void makeActions();
    void refresh();
    void markEvidence();
    void present(const FieldEditor *editor);
    void useSelection(bool asValue);
    std::optional<qsizetype> passageToDrop() const;

    Desk &m_desk;
    ReviewSession &m_session;
    RecordingPane *m_recording;
    SheetView *m_sheet;
    DecisionBar *m_decisions;
    SpeakerActions *m_speakers;
    QWidget *m_teamNotes;
    Label *m_title;
    Label *m_tally;
    QAction *m_hear = nullptr;
    QAction *m_hearAround = nullptr;
    QAction *m_nextPassage = nullptr;
    QAction *m_dropPassage = nullptr;
    QAction *m_firstField = nullptr;
    QAction *m_nextDoubt = nullptr;
    QAction *m_useAsValue = nullptr;
    QAction *m_useAsEvidence = nullptr;
    FieldPath m_reversed; ///< Where begin() goes next, after an undo.
    Sound m_sound = Sound::On;
};

} // namespace earmark
