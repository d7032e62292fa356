package dogwatch.fx.games.bargain;

import dogwatch.sim.contract.Message;
import dogwatch.sim.games.bargain.model.DealText;
import dogwatch.sim.games.bargain.model.Sin;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** The card for one deal: its sin, name, temptation, benefit and cost. */
final class DealCard extends VBox {
    static final double WIDTH = 372;

    private static final double EDGE = 2;
    private static final double CHOSEN_EDGE = 5;
    private static final double CHOSEN_TINT = 0.13;
    private static final double EDGE_TINT = 0.45;

    private final Look look;
    private final Tone tone;
    private final Node emblem;

    /** Creates the card. The aside is shown after the name of the sin, unless it is empty. */
    DealCard(Look look, DealText dealText, String aside) {
        super(Boxes.TIGHT);
        this.look = look;
        Sin sin = dealText.deal().sin();
        tone = BargainArt.tone(sin);
        emblem = look.sprite(BargainArt.sin(sin));
        String title = look.texts().get(sin.title());
        setAlignment(Pos.TOP_CENTER);
        setPadding(new Insets(Boxes.WIDE, Boxes.MARGIN, Boxes.WIDE, Boxes.MARGIN));
        getChildren()
                .addAll(
                        emblem,
                        Type.CAPTION.label(aside.isEmpty() ? title : look.text("deal.aside", title, aside), tone),
                        BargainArt.centred(Type.HEADING.paragraph(look.texts().get(dealText.name()))),
                        BargainArt.centred(Type.NOTE.paragraph(
                                look.text("deal.temptation", look.texts().get(dealText.temptation())))),
                        clause(Icon.TICK, Tone.GOOD, "deal.benefit", dealText.benefit()),
                        clause(Icon.WARNING, Tone.DANGER, "deal.cost", dealText.cost()));
        Boxes.wide(this, WIDTH);
        setChosen(false);
    }

    private Node clause(Icon icon, Tone colour, String headingKey, Message words) {
        Label body = Type.BODY.paragraph(look.texts().get(words));
        VBox clause = new VBox(
                Boxes.row(Boxes.GAP, icon.node(colour), Type.CAPTION.label(look.text(headingKey), colour)), body);
        clause.setPadding(new Insets(Boxes.GAP, 0, 0, 0));
        return clause;
    }

    void setChosen(boolean chosen) {
        Color panel = look.color(Tone.PANEL);
        BargainArt.plate(
                this,
                chosen ? panel.interpolate(look.color(tone), CHOSEN_TINT) : panel,
                chosen ? look.color(tone) : panel.interpolate(look.color(tone), EDGE_TINT),
                chosen ? CHOSEN_EDGE : EDGE);
    }

    void setEmblemLift(double lift) {
        emblem.setTranslateY(-lift);
    }
}
