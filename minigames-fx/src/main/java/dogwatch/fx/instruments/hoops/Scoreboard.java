package dogwatch.fx.instruments.hoops;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import java.util.function.UnaryOperator;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** Each team's kit, name and points, with two lines of words between them. The origin is the middle of its top edge. */
public final class Scoreboard extends Group {
    private static final Rectangle2D CASE = new Rectangle2D(-200, 0, 400, 78);
    private static final Vec KIT = new Vec(172, 40);
    private static final Vec NAME = new Vec(108, 22);
    private static final Vec POINTS = new Vec(108, 66);
    private static final Vec UPPER = new Vec(0, 26);
    private static final Vec LOWER = new Vec(0, 60);
    private static final double POINTS_SIZE = 46;

    private final Look look;
    private final Text home;
    private final Text away;
    private final Text upper;
    private final Text lower;

    public Scoreboard(Look look, String homeName, String awayName) {
        this.look = look;
        getChildren().add(CourtButton.plate(look, CASE));
        home = side(TeamKit.HOME, homeName);
        away = side(TeamKit.AWAY, awayName);
        upper = InstrumentText.ENGRAVED.centred(UPPER, "", look.color(Tone.MUTED));
        lower = InstrumentText.ADVICE.centred(LOWER, "", look.color(Tone.TEXT));
        getChildren().addAll(upper, lower);
    }

    private Text side(TeamKit kit, String name) {
        UnaryOperator<Vec> own = at -> new Vec(kit.home() ? -at.x() : at.x(), at.y());
        Text points = InstrumentText.BIG_READOUT.centred(own.apply(POINTS), "", look.color(Tone.TEXT));
        points.setFont(Font.font(Theme.FIGURE_FONT, POINTS_SIZE));
        getChildren()
                .addAll(
                        FrameSprite.placed(look.sprites().centred(kit.art()), own.apply(KIT)),
                        InstrumentText.ENGRAVED.centred(own.apply(NAME), name, look.color(kit.tone())),
                        points);
        return points;
    }

    public void show(int homePoints, int awayPoints) {
        home.setText(Integer.toString(homePoints));
        away.setText(Integer.toString(awayPoints));
    }

    public void say(String small, String large, Tone tone) {
        upper.setText(small);
        lower.setText(large);
        lower.setFill(look.color(tone));
    }
}
