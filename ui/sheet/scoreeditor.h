#pragma once

#include "ui/sheet/fieldeditor.h"

namespace earmark {

/// Takes a criterion's score from one key. It never shows a suggestion as if it were the score.
class ScoreEditor : public FieldEditor
{
    Q_OBJECT

public:
    static constexpr char16_t NoEvidenceKey = u'N';

    explicit ScoreEditor(const FieldSpec &spec, QWidget *parent = nullptr);

    bool isLacking() const override;

    /// Null says that there is no evidence.
    void score(const Level *level);
    /// Null until a person has given one.
    const Level *level() const;

protected:
    QString savedText() const override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void stepLevel(int by);
};

} // namespace earmark
