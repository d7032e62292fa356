package dogwatch.fx.games.halfcourt;

import dogwatch.fx.instruments.CelSprite;
import dogwatch.fx.instruments.Lettering;
import dogwatch.fx.instruments.Plaque;
import dogwatch.fx.instruments.hoops.Baller;
import dogwatch.fx.instruments.hoops.Flight;
import dogwatch.fx.instruments.hoops.Stance;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.halfcourt.HalfCourtView;
import dogwatch.sim.games.halfcourt.Hooper;
import dogwatch.sim.games.halfcourt.Move;
import dogwatch.sim.games.halfcourt.Post;
import dogwatch.sim.games.halfcourt.Side;
import dogwatch.sim.games.halfcourt.Stage;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;

/** The four players. Until its tell, a fake is drawn exactly as the real thing is, even on its maker's own screen. */
final class Figures {
    private static final double JUMP = 92;
    private static final double JUMP_SHOT = 62;
    private static final double STEP = 34;
    private static final double SETTLE_SECONDS = 0.3;
    private static final double RUNNING_GAP = 14;
    private static final double STRIDES_PER_SECOND = 8;
    private static final int THROW_TICKS = 8;

    /** The pairs keep their places this long after a turnover, so that it can be seen how it came about. */
    private static final int LINGER_TICKS = 26;

    private static final Vec TAG = new Vec(0, 20);
    private static final Vec STARS = new Vec(0, -204);

    private final class Figure {
        private final Baller body;
        private final Node stars;
        private Vec floor;
        private double lift;

        Figure(Hooper hooper, Side attack, Lineup lineup) {
            Look look = lineup.look();
            floor = Places.of(hooper.side(), hooper.post(), attack);
            body = new Baller(look, Lineup.face(hooper), Lineup.kit(hooper.side()), Places.ZOOM);
            stars = CelSprite.placed(look.sprites().centred(Places.art("stars")), STARS);
            Plaque tag = CelSprite.placed(new Plaque(look, Lettering.ENGRAVED), TAG);
            tag.say(
                    lineup.player(hooper).map(lineup::tag).orElse(look.texts().name("face", Lineup.face(hooper))),
                    lineup.player(hooper).map(lineup::tone).orElse(Tone.MUTED));
            body.getChildren().addAll(stars, tag);
        }

        void draw(HalfCourtView view, Hooper hooper, double seconds) {
            int ticks = view.tick() - hooper.since();
            Vec place = Places.of(hooper.side(), hooper.post(), onTheLeft);
            double forwards = hooper.side() == onTheLeft ? 1 : -1;
            Vec wanted = place.plus(new Vec(forwards * STEP * lean(hooper.move(), ticks), 0));
            floor = Flight.line(floor, wanted, seconds == 0 ? 1 : Ease.follow(0, 1, seconds, SETTLE_SECONDS));
            double wantedLift = JUMP * hooper.height(view.tick());
            if (hooper.move() == Move.SHOOT) {
                wantedLift = JUMP_SHOT * Flight.hop((ticks - Move.TELL) / (2.0 * (Move.SWEET - Move.TELL)));
            }
            // One whose jump is cut short falls, and does not blink to the floor.
            lift = Math.max(wantedLift, lift - JUMP * seconds / SETTLE_SECONDS);
            boolean running = view.stage() == Stage.CHANGE
                    && hooper.move() == Move.STAND
                    && floor.distanceTo(place) > RUNNING_GAP;
            Stance stance = running ? Stance.running(age * STRIDES_PER_SECOND) : stance(view, hooper, ticks);
            body.draw(floor, lift, running ? place.x() > floor.x() : facesRight(hooper), stance, seconds);
            stars.setVisible(hooper.move() == Move.STAGGER);
        }
    }

    private final List<Figure> figures;
    private Side onTheLeft;
    private double age;

    Figures(Group scene, HalfCourtView first, Lineup lineup) {
        onTheLeft = first.ball().side();
        figures = first.hoopers().stream()
                .map(hooper -> new Figure(hooper, first.ball().side(), lineup))
                .toList();
        figures.forEach(figure -> scene.getChildren().add(figure.body));
    }

    Baller of(Side side, Post post) {
        return figures.get(Hooper.index(side, post)).body;
    }

    void draw(HalfCourtView view, double seconds) {
        age += seconds;
        if (view.stage() != Stage.CHANGE || view.tick() - view.since() >= LINGER_TICKS) {
            onTheLeft = view.ball().side();
        }
        for (int index = 0; index < figures.size(); index++) {
            figures.get(index).draw(view, view.hoopers().get(index), seconds);
        }
    }

    /** Everyone faces their opposite number, but for a centre who passes back. */
    private boolean facesRight(Hooper hooper) {
        boolean passingBack = hooper.post() == Post.CENTRE && hooper.move().guise() == Move.PASS;
        return hooper.side() == onTheLeft && !passingBack;
    }

    /** Steps towards the opposite number. */
    private static double lean(Move move, int ticks) {
        return switch (move) {
            case SHOVE -> ticks <= Move.LIVE_UNTIL ? 1 : 0;
            case DODGE, STAGGER -> ticks <= Move.LIVE_UNTIL ? -1 : 0;
            case LANE -> -1;
            default -> 0;
        };
    }

    private static Stance stance(HalfCourtView view, Hooper hooper, int ticks) {
        boolean live = ticks <= Move.LIVE_UNTIL;
        return switch (hooper.move()) {
            case SHOOT -> ticks < Move.TELL ? Stance.GATHER : Stance.SHOOT;
            case FAKE_SHOT -> ticks < Move.TELL ? Stance.GATHER : Stance.DRIBBLE;
            case PASS -> ticks < Move.PASS.ticks() - THROW_TICKS ? Stance.WIND_UP : Stance.THROW;
            case FAKE_PASS -> ticks < Move.TELL ? Stance.WIND_UP : Stance.DRIBBLE;
            case FOLLOW_THROUGH -> Stance.SHOOT;
            case BLOCK, REBOUND -> ticks < Move.AIR ? Stance.LEAP : Stance.SLUMP;
            case LANE -> live ? Stance.REACH : Stance.SLUMP;
            case SHOVE -> live ? Stance.SHOVE : Stance.STAND;
            case DODGE -> live ? Stance.DUCK : Stance.STAND;
            case STAGGER -> Stance.REEL;
            case STAND -> atRest(view, hooper);
        };
    }

    private static Stance atRest(HalfCourtView view, Hooper hooper) {
        boolean attacking = hooper.side() == view.ball().side();
        if (view.stage() == Stage.DROP || view.stage() == Stage.OVER) {
            return attacking ? Stance.CHEER : Stance.SLUMP;
        } else if (!attacking) {
            return Stance.GUARD;
        } else if (hooper.post() != view.ball().post()
                || view.stage() == Stage.SHOT
                || view.stage().loose()) {
            return Stance.STAND;
        }
        return view.stage() == Stage.PASSED ? Stance.THROW : Stance.DRIBBLE;
    }
}
