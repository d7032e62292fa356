package dogwatch.stations.sensors;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Signature;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Icon;
import javafx.css.PseudoClass;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** One kind of contact on the recognition chart: its key, glyph, name and signature. */
final class ChartTile extends PanelPart {
    static final Dimension2D SIZE = new Dimension2D(86, 76);

    private static final Rectangle2D KEY = new Rectangle2D(5, 4, 17, 18);
    private static final double LONG_KEY_WIDTH = 36;
    private static final Point2D GLYPH = new Point2D(22, 38);
    private static final Rectangle2D FIRST_BAR = new Rectangle2D(43, 7, 10, 46);
    private static final double PITCH = 13;
    private static final Rectangle2D NAME = new Rectangle2D(0, 55, 86, 18);
    private static final Point2D VERDICT = new Point2D(13, 28);
    private static final double DIMMED = 0.4;
    private static final PseudoClass OFFERED = PseudoClass.getPseudoClass("offered");
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final PseudoClass ALARMED = PseudoClass.getPseudoClass("alarmed");

    private final Look look;
    private final ContactKind kind;
    private final FixedLabel key = add(new FixedLabel(FixedLabel.Face.SIGN, KEY, Pos.CENTER));
    private final FixedLabel name = add(new FixedLabel(FixedLabel.Face.SMALL, NAME, Pos.CENTER));
    private final Node glyph;
    private final SignatureBars bars;
    private final Node cross = add(Icon.CROSS.node(Tone.DANGER), VERDICT);

    ChartTile(Look look, ContactKind kind, Point2D at, SensorsActions actions) {
        super(new Rectangle2D(at.getX(), at.getY(), SIZE.getWidth(), SIZE.getHeight()));
        this.look = look;
        this.kind = kind;
        makeControl("kind-" + Keys.of(kind), AccessibleRole.BUTTON);
        getStyleClass().add("bay");
        glyph = add(look.sprites().centred(ContactGlyphs.of(kind)), GLYPH);
        bars = add(new SignatureBars(look, FIRST_BAR, PITCH));
        bars.show(kind.signature(), 1);
        setAccessibleText(RecognitionChart.spoken(look, look.texts().name("contact", kind), kind.signature()));
        onPress(event -> actions.classify(kind));
    }

    /** Updates the tile. The reading is non-null only before the contact is classified, and the answer only after. */
    void show(@Nullable Signature reading, @Nullable ContactKind answer, boolean ruledOut) {
        boolean offered = reading != null && !ruledOut;
        boolean dim = ruledOut || (answer != null && answer != kind);
        pseudoClassStateChanged(OFFERED, offered);
        pseudoClassStateChanged(SELECTED, answer == kind);
        pseudoClassStateChanged(ALARMED, ruledOut);
        String pick = look.keyName(KeyControl.PICKS.get(RecognitionChart.KINDS.indexOf(kind)));
        key.resize(pick.length() > 1 ? LONG_KEY_WIDTH : KEY.getWidth(), KEY.getHeight());
        key.show(pick, offered ? Tone.INFO : Tone.MUTED);
        name.show(look.texts().name("contact", kind), ruledOut ? Tone.DANGER : dim ? Tone.MUTED : Tone.TEXT);
        bars.compare(offered ? reading : null);
        bars.setOpacity(dim ? DIMMED : 1);
        glyph.setOpacity(dim ? DIMMED : 1);
        glyph.setVisible(!ruledOut);
        cross.setVisible(ruledOut);
    }
}
