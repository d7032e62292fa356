package dogwatch.fx.games.basketball;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.hoops.Ball;
import dogwatch.fx.instruments.hoops.Hoop;
import dogwatch.fx.instruments.hoops.PlayerFigure;
import dogwatch.fx.instruments.hoops.Pose;
import dogwatch.fx.instruments.hoops.TeamKit;
import dogwatch.fx.instruments.hoops.Trajectory;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.basketball.Athlete;
import dogwatch.sim.games.basketball.BasketballView;
import dogwatch.sim.games.basketball.Court;
import dogwatch.sim.games.basketball.CourtEvent;
import dogwatch.sim.games.basketball.SkillChecks;
import dogwatch.sim.games.basketball.Team;
import dogwatch.styles.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;

/** The six athletes, the ball and the hoops, which animate each court event in step with the match's ticks. */
final class CourtFigures {
    private static final double RELEASE = 0.2;
    private static final double JUMP_SHARE = 0.45;
    private static final double RIM = 0.62;
    private static final double SWAT = 0.32;
    private static final double GRAB = 0.4;
    private static final double JUMP = 26;
    private static final double BALL_ZOOM = 1.2;
    private static final double LUNGE = 0.35;
    private static final double PASS_ARC = 36;
    private static final double SHOT_ARC = 40;
    private static final double ARC_PER_UNIT = 0.22;
    private static final double REBOUND_ARC = 70;
    private static final double IN_THE_AIR = 1000;
    private static final double STRIDES_PER_SECOND = 7;
    private static final Vec OVERHEAD = new Vec(0, -116);
    private static final Vec CLOUD = new Vec(0, -98);
    private static final Vec BEHIND_THE_SQUARE = new Vec(12, 0);

    private final List<PlayerFigure> figures = new ArrayList<>();
    private final List<Node> clouds = new ArrayList<>();
    private final Hoop left;
    private final Hoop right;
    private final Ball ball;
    private double age;

    CourtFigures(BoardContext<?> context, Court court) {
        Look look = context.look();
        Group scene = new Group();
        left = new Hoop(
                look,
                scene,
                BasketballLayout.of(Team.AWAY.hoop()).minus(BEHIND_THE_SQUARE),
                false,
                TeamKit.HOME.tone(),
                1);
        right = new Hoop(
                look,
                scene,
                BasketballLayout.of(Team.HOME.hoop()).plus(BEHIND_THE_SQUARE),
                true,
                TeamKit.AWAY.tone(),
                1);
        for (Athlete athlete : court.athletes()) {
            PlayerFigure figure = new PlayerFigure(
                    look, PlayerLabels.face(athlete), PlayerLabels.kit(athlete.team()), BasketballLayout.ZOOM);
            Node cloud = FrameSprite.placed(look.sprites().centred(BasketballLayout.art("cloud")), CLOUD);
            figure.getChildren().add(cloud);
            figures.add(figure);
            clouds.add(cloud);
        }
        ball = new Ball(look, BALL_ZOOM);
        scene.getChildren().addAll(figures);
        scene.getChildren().add(ball);
        context.pieces().add(BasketballLayout.FIGURES, scene);
    }

    /** Returns the tick of an event's animation at which its outcome becomes visible. */
    static int climax(CourtEvent courtEvent) {
        double share = switch (courtEvent.type()) {
            case BASKET, MISS -> RIM;
            case BLOCK -> SWAT;
            default -> GRAB;
        };
        return (int) (share * courtEvent.ticks());
    }

    /** Returns the hoop that the team shoots at. */
    Hoop hoop(Team team) {
        return team == Team.HOME ? right : left;
    }

    void draw(BasketballView view, double seconds) {
        age += seconds;
        CourtEvent courtEvent = view.event();
        double share = courtEvent == null ? 0 : (double) view.deedTicks() / courtEvent.ticks();
        for (Athlete athlete : view.court().athletes()) {
            clouds.get(athlete.number()).setVisible(athlete.demoralised());
            if (courtEvent == null || !act(athlete, courtEvent, share, seconds)) {
                stand(view, athlete, seconds);
            }
        }
        if (courtEvent == null
                || courtEvent.type() == CourtEvent.Type.RUN
                || courtEvent.type() == CourtEvent.Type.FAILED_STEAL) {
            Court court = view.court();
            Vec floor =
                    court.carrier().map(carrier -> figure(carrier).floor()).orElse(BasketballLayout.feet(court.ball()));
            ball.draw(resting(court, age), floor.y());
        } else {
            ball.draw(flying(view.court(), courtEvent, share), IN_THE_AIR);
        }
        left.draw(seconds);
        right.draw(seconds);
    }

    private PlayerFigure figure(Athlete athlete) {
        return figures.get(athlete.number());
    }

    private void stand(BasketballView view, Athlete athlete, double seconds) {
        Court court = view.court();
        Optional<Athlete> carrier = court.carrier();
        boolean defending =
                carrier.filter(other -> other.team() != athlete.team()).isPresent();
        CourtEvent courtEvent = view.event();
        boolean scored = courtEvent != null && courtEvent.points() > 0 && view.deedTicks() >= climax(courtEvent);
        Pose pose = Pose.STAND;
        if (scored || view.waiting().isEmpty()) {
            pose = athlete.team() == view.turn() ? Pose.CHEER : Pose.SLUMP;
        } else if (athlete.at().equals(court.ball())) {
            pose = Pose.DRIBBLE;
        } else if (athlete.demoralised()) {
            pose = Pose.SLUMP;
        } else if (defending && !athlete.acted()) {
            pose = Pose.GUARD;
        }
        Cell watched =
                defending || carrier.isEmpty() ? court.ball() : athlete.team().hoop();
        figure(athlete).draw(BasketballLayout.feet(athlete.at()), 0, faces(athlete, watched), pose, seconds);
    }

    private static boolean faces(Athlete athlete, Cell square) {
        int across = square.column() - athlete.at().column();
        return across == 0 ? athlete.team() == Team.HOME : across > 0;
    }

    /** Draws an athlete's part in the event, or returns false if they have none at the moment. */
    private boolean act(Athlete athlete, CourtEvent courtEvent, double share, double seconds) {
        PlayerFigure figure = figure(athlete);
        Vec feet = BasketballLayout.feet(athlete.at());
        Pose running = Pose.running(age * STRIDES_PER_SECOND + athlete.number());
        double lift = JUMP * Trajectory.hop(share / JUMP_SHARE);
        List<Cell> trail = courtEvent.trail();
        Cell end = courtEvent.after().athletes().get(athlete.number()).at();
        if (courtEvent.type() == CourtEvent.Type.LINE_UP) {
            figure.draw(
                    Trajectory.line(feet, BasketballLayout.feet(end), share), 0, faces(athlete, end), running, seconds);
        } else if (athlete.number() != courtEvent.actor().number()) {
            boolean shot = courtEvent.type() == CourtEvent.Type.BASKET
                    || courtEvent.type() == CourtEvent.Type.MISS
                    || courtEvent.type() == CourtEvent.Type.BLOCK;
            boolean near = athlete.team() != courtEvent.actor().team()
                    && athlete.at().kingStepsTo(trail.get(0)) <= SkillChecks.REACH;
            if (!shot || !near || share > JUMP_SHARE) {
                return false;
            }
            figure.draw(feet, lift, faces(athlete, trail.get(0)), Pose.LEAP, seconds);
        } else if (courtEvent.type() == CourtEvent.Type.RUN) {
            double steps = share * (trail.size() - 1);
            int step = (int) steps;
            Vec at = Trajectory.line(
                    BasketballLayout.feet(trail.get(step)), BasketballLayout.feet(trail.get(step + 1)), steps - step);
            figure.draw(at, 0, faces(athlete, end), running, seconds);
        } else if (courtEvent.type() == CourtEvent.Type.PASS) {
            figure.draw(feet, 0, faces(athlete, trail.get(1)), Pose.THROW, seconds);
        } else if (courtEvent.type() == CourtEvent.Type.STEAL || courtEvent.type() == CourtEvent.Type.FAILED_STEAL) {
            Vec at = Trajectory.line(feet, BasketballLayout.feet(trail.get(0)), LUNGE * Trajectory.hop(share));
            figure.draw(at, 0, faces(athlete, trail.get(0)), Pose.REACH, seconds);
        } else if (share < RIM) {
            figure.draw(feet, lift, faces(athlete, athlete.team().hoop()), Pose.SHOOT, seconds);
        } else {
            figure.draw(
                    feet, 0, athlete.team() == Team.HOME, courtEvent.points() > 0 ? Pose.CHEER : Pose.STAND, seconds);
        }
        return true;
    }

    private Vec resting(Court court, double time) {
        return court.carrier()
                .map(carrier -> ball.dribbledBy(figure(carrier), time))
                .orElse(ball.lyingOn(BasketballLayout.feet(court.ball())));
    }

    private Vec held(Court court) {
        return court.carrier()
                .map(carrier -> figure(carrier).hand())
                .orElse(ball.lyingOn(BasketballLayout.feet(court.ball())));
    }

    private Vec flying(Court before, CourtEvent courtEvent, double share) {
        Vec under = ball.lyingOn(BasketballLayout.feet(courtEvent.trail().get(1)));
        Vec rest = held(courtEvent.after());
        return switch (courtEvent.type()) {
            case PASS -> Trajectory.arc(held(before), rest, PASS_ARC, share);
            case LINE_UP -> Trajectory.arc(under, rest, PASS_ARC, share);
            case BASKET, MISS, BLOCK -> share < RELEASE ? held(before) : shot(courtEvent, rest, under, share);
            default -> Trajectory.line(held(before), rest, Trajectory.through(share, GRAB, 1));
        };
    }

    private Vec shot(CourtEvent courtEvent, Vec rest, Vec under, double share) {
        Vec from = BasketballLayout.feet(courtEvent.actor().at()).plus(OVERHEAD);
        Vec rim = hoop(courtEvent.actor().team()).rim();
        if (courtEvent.type() == CourtEvent.Type.BLOCK) {
            Vec swat = BasketballLayout.feet(courtEvent.trail().get(1)).plus(OVERHEAD);
            return share < SWAT
                    ? Trajectory.line(from, swat, Trajectory.through(share, RELEASE, SWAT))
                    : Trajectory.arc(swat, rest, PASS_ARC, Trajectory.through(share, SWAT, 1));
        } else if (share < RIM) {
            double height = SHOT_ARC + ARC_PER_UNIT * from.distanceTo(rim);
            return Trajectory.arc(from, rim, height, Trajectory.through(share, RELEASE, RIM));
        }
        double fallen = Trajectory.through(share, RIM, 1);
        return courtEvent.type() == CourtEvent.Type.BASKET
                ? Trajectory.line(rim, under, fallen * fallen)
                : Trajectory.arc(rim, rest, REBOUND_ARC, fallen);
    }
}
