#include "ui/parts/dialog.h"

#include "ui/parts/label.h"
#include "ui/parts/layout.h"

#include <QGridLayout>
#include <QPushButton>

namespace earmark {

void layOutDialog(QDialog &dialog, const QString &title,
                  const QList<std::pair<QString, QWidget *>> &controls, const QWidgetList &beneath,
                  QPushButton *cancel, QPushButton *primary)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(space::L);
    grid->setVerticalSpacing(space::S);
    grid->setColumnStretch(1, 1);
    for (int line = 0; const auto &[name, control] : controls) {
        control->setAccessibleName(name);
        control->setMinimumWidth(11 * controlHeight());
        grid->addWidget(new Label(name, TextStyle::Body, Tone::Muted), line, 0);
        grid->addWidget(control, line++, 1);
    }
    QBoxLayout *page = column({new Label(title, TextStyle::Title), grid}, space::L,
                              {space::XL, space::XL, space::XL, space::XL});
    for (QWidget *widget : beneath)
        page->addWidget(widget);
    page->addLayout(cancel ? row({Stretch(), cancel, primary}) : row({Stretch(), primary}));
    page->setSizeConstraint(QLayout::SetFixedSize);

    dialog.setLayout(page);
    dialog.setWindowTitle(title);
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    useSurface(&dialog);
    primary->setDefault(true);
    if (cancel)
        QObject::connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
}

} // namespace earmark
