package dogwatch.fx.games.halfcourt;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.fx.instruments.hoops.PlayerFigure;
import dogwatch.fx.instruments.hoops.Pose;
import dogwatch.fx.instruments.hoops.Trajectory;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.halfcourt.BallPhase;
import dogwatch.sim.games.halfcourt.CourtPlayer;
import dogwatch.sim.games.halfcourt.CourtSpot;
import dogwatch.sim.games.halfcourt.HalfCourtView;
import dogwatch.sim.games.halfcourt.Move;
import dogwatch.sim.games.halfcourt.Side;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;

/** The four players' figures. Until its tell, a fake looks exactly like the real move, even to its own player. */
final class CourtFigures {
    private static final double JUMP = 92;
    private static final double JUMP_SHOT = 62;
    private static final double STEP = 34;
    private static final double SETTLE_SECONDS = 0.3;
    private static final double RUNNING_GAP = 14;
    private static final double STRIDES_PER_SECOND = 8;
    private static final int THROW_TICKS = 8;

    /** How long the players keep their places after a turnover, so that its cause can be seen. */
    private static final int LINGER_TICKS = 26;

    private static final Vec TAG = new Vec(0, 20);
    private static final Vec STARS = new Vec(0, -204);

    private final class Figure {
        private final PlayerFigure body;
        private final Node stars;
        private Vec floor;
        private double lift;

        Figure(CourtPlayer courtPlayer, Side attack, PlayerLabels playerLabels) {
            Look look = playerLabels.look();
            floor = HalfCourtLayout.of(courtPlayer.side(), courtPlayer.post(), attack);
            body = new PlayerFigure(
                    look, PlayerLabels.face(courtPlayer), PlayerLabels.kit(courtPlayer.side()), HalfCourtLayout.ZOOM);
            stars = FrameSprite.placed(look.sprites().centred(HalfCourtLayout.art("stars")), STARS);
            TextPlate tag = FrameSprite.placed(new TextPlate(look, InstrumentText.ENGRAVED), TAG);
            tag.say(
                    playerLabels
                            .player(courtPlayer)
                            .map(playerLabels::tag)
                            .orElse(look.texts().name("face", PlayerLabels.face(courtPlayer))),
                    playerLabels.player(courtPlayer).map(playerLabels::tone).orElse(Tone.MUTED));
            body.getChildren().addAll(stars, tag);
        }

        void draw(HalfCourtView view, CourtPlayer courtPlayer, double seconds) {
            int ticks = view.tick() - courtPlayer.since();
            Vec place = HalfCourtLayout.of(courtPlayer.side(), courtPlayer.post(), onTheLeft);
            double forwards = courtPlayer.side() == onTheLeft ? 1 : -1;
            Vec wanted = place.plus(new Vec(forwards * STEP * lean(courtPlayer.move(), ticks), 0));
            floor = Trajectory.line(floor, wanted, seconds == 0 ? 1 : Ease.follow(0, 1, seconds, SETTLE_SECONDS));
            double wantedLift = JUMP * courtPlayer.height(view.tick());
            if (courtPlayer.move() == Move.SHOOT) {
                wantedLift = JUMP_SHOT * Trajectory.hop((ticks - Move.TELL) / (2.0 * (Move.SWEET - Move.TELL)));
            }
            // A player whose jump is cut short falls smoothly instead of snapping to the floor.
            lift = Math.max(wantedLift, lift - JUMP * seconds / SETTLE_SECONDS);
            boolean running = view.stage() == BallPhase.CHANGE
                    && courtPlayer.move() == Move.STAND
                    && floor.distanceTo(place) > RUNNING_GAP;
            Pose pose = running ? Pose.running(age * STRIDES_PER_SECOND) : stance(view, courtPlayer, ticks);
            body.draw(floor, lift, running ? place.x() > floor.x() : facesRight(courtPlayer), pose, seconds);
            stars.setVisible(courtPlayer.move() == Move.STAGGER);
        }
    }

    private final List<Figure> figures;
    private Side onTheLeft;
    private double age;

    CourtFigures(Group scene, HalfCourtView first, PlayerLabels playerLabels) {
        onTheLeft = first.ball().side();
        figures = first.players().stream()
                .map(courtPlayer -> new Figure(courtPlayer, first.ball().side(), playerLabels))
                .toList();
        figures.forEach(figure -> scene.getChildren().add(figure.body));
    }

    PlayerFigure of(Side side, CourtSpot courtSpot) {
        return figures.get(CourtPlayer.index(side, courtSpot)).body;
    }

    void draw(HalfCourtView view, double seconds) {
        age += seconds;
        if (view.stage() != BallPhase.CHANGE || view.tick() - view.since() >= LINGER_TICKS) {
            onTheLeft = view.ball().side();
        }
        for (int index = 0; index < figures.size(); index++) {
            figures.get(index).draw(view, view.players().get(index), seconds);
        }
    }

    /** Returns whether a player faces right. Each faces their opponent, except a centre who is passing back. */
    private boolean facesRight(CourtPlayer courtPlayer) {
        boolean passingBack =
                courtPlayer.post() == CourtSpot.CENTRE && courtPlayer.move().apparentMove() == Move.PASS;
        return courtPlayer.side() == onTheLeft && !passingBack;
    }

    /** Returns how far a move shifts the player towards their opponent, in steps. */
    private static double lean(Move move, int ticks) {
        return switch (move) {
            case SHOVE -> ticks <= Move.LIVE_UNTIL ? 1 : 0;
            case DODGE, STAGGER -> ticks <= Move.LIVE_UNTIL ? -1 : 0;
            case LANE -> -1;
            default -> 0;
        };
    }

    private static Pose stance(HalfCourtView view, CourtPlayer courtPlayer, int ticks) {
        boolean live = ticks <= Move.LIVE_UNTIL;
        return switch (courtPlayer.move()) {
            case SHOOT -> ticks < Move.TELL ? Pose.GATHER : Pose.SHOOT;
            case FAKE_SHOT -> ticks < Move.TELL ? Pose.GATHER : Pose.DRIBBLE;
            case PASS -> ticks < Move.PASS.ticks() - THROW_TICKS ? Pose.WIND_UP : Pose.THROW;
            case FAKE_PASS -> ticks < Move.TELL ? Pose.WIND_UP : Pose.DRIBBLE;
            case FOLLOW_THROUGH -> Pose.SHOOT;
            case BLOCK, REBOUND -> ticks < Move.AIR ? Pose.LEAP : Pose.SLUMP;
            case LANE -> live ? Pose.REACH : Pose.SLUMP;
            case SHOVE -> live ? Pose.SHOVE : Pose.STAND;
            case DODGE -> live ? Pose.DUCK : Pose.STAND;
            case STAGGER -> Pose.REEL;
            case STAND -> atRest(view, courtPlayer);
        };
    }

    private static Pose atRest(HalfCourtView view, CourtPlayer courtPlayer) {
        boolean attacking = courtPlayer.side() == view.ball().side();
        if (view.stage() == BallPhase.DROP || view.stage() == BallPhase.OVER) {
            return attacking ? Pose.CHEER : Pose.SLUMP;
        } else if (!attacking) {
            return Pose.GUARD;
        } else if (courtPlayer.post() != view.ball().post()
                || view.stage() == BallPhase.SHOT
                || view.stage().loose()) {
            return Pose.STAND;
        }
        return view.stage() == BallPhase.PASSED ? Pose.THROW : Pose.DRIBBLE;
    }
}
