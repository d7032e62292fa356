package dogwatch.fx.games.tennis;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.GameView;
import dogwatch.fx.instruments.Athletes;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.NameTags;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.tennis.Athlete;
import dogwatch.sim.games.tennis.Court;
import dogwatch.sim.games.tennis.Shot;
import dogwatch.sim.games.tennis.TennisAction;
import dogwatch.sim.games.tennis.TennisView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.motion.Ease;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** One player's animated figure and name tag, and the line that shows their racket's reach. */
final class PlayerPiece {
    private static final List<String> POSES = List.of("stand", "run-0", "run-1", "swing", "serve", "cheer", "slump");
    private static final double BEHIND_THE_LINE = 34;
    private static final Vec HEAD = new Vec(0, -30);
    private static final double HEAD_ZOOM = 0.6;
    private static final Vec TAG = new Vec(0, -66);
    private static final double TAG_MARGIN = 64;
    private static final double LINE_WIDTH = 7;
    private static final double WALKING_SPEED = 40;
    private static final double STEP_SECONDS = 0.13;
    private static final double SWING_SECONDS = 0.28;
    private static final double BREATH = 2;
    private static final double BREATH_SECONDS = 1.1;

    private final Look look;
    private final int place;
    private final int side;
    private final Tone tone;
    private final FrameSprite body;
    private final Node head;
    private final Group figure;
    private final Rectangle line = new Rectangle();
    private final TextPlate tag;
    private final NameTags.Tag anchor;
    private double clock;
    private double swingLeft;

    PlayerPiece(BoardContext<TennisAction> context, TennisView first, int place, NameTags tags) {
        look = context.look();
        this.place = place;
        side = TwoASide.sideOf(place);
        Optional<LocalPlayer> player = Athletes.playerIn(context, first.seating(), place);
        String name = TennisLayout.nameIn(look, place);
        tone = player.map(Tone::of).orElse(TennisLayout.toneOf(side));
        body = new FrameSprite(look);
        head = look.sprites().centred(TennisLayout.faceIn(place).zoomed(HEAD_ZOOM));
        figure = new Group(body, head);
        tag = new TextPlate(look, InstrumentText.ENGRAVED)
                .say(Athletes.tagOf(context, first.seating(), place, name), tone);
        anchor = tags.add(tag);
        line.setWidth(LINE_WIDTH);
        line.setX(-LINE_WIDTH / 2);
        Geometry.rounded(line, LINE_WIDTH);
        line.setStroke(look.color(Tone.GROUND));
        POSES.forEach(pose -> look.sprite(art(pose)));
        TennisLayout.Layer.MARKS.add(context, line, tag);
        TennisLayout.Layer.PLAYERS.add(context, figure);
    }

    private Art art(String pose) {
        return TennisLayout.art((side == TwoASide.HOME ? "player-home-" : "player-away-") + pose)
                .tinted(TennisLayout.toneOf(side));
    }

    void swing() {
        swingLeft = SWING_SECONDS;
    }

    void draw(TennisView view, double seconds) {
        boolean playing = view.doubles() || place % 2 == 0;
        Stream.of(figure, line, tag).forEach(node -> node.setVisible(playing));
        if (!playing) {
            return;
        }
        clock += seconds;
        swingLeft -= seconds;
        Athlete athlete = view.athleteIn(place);
        Vec at = TennisLayout.toBoard(athlete.at());
        Vec stands = at.minus(new Vec(TwoASide.forward(side) * BEHIND_THE_LINE, 0));
        body.show(art(poseOf(view, athlete)));
        FrameSprite.placed(figure, stands);
        FrameSprite.placed(head, HEAD.plus(new Vec(0, BREATH * Ease.wave(clock + place, BREATH_SECONDS))));
        anchor.follow(new Vec(
                        Numbers.clamp(stands.x(), TAG_MARGIN, GameView.WIDEST.getWidth() - TAG_MARGIN), stands.y())
                .plus(TAG));
        double top = Math.max(-Court.HALF_WIDTH, athlete.at().y() - athlete.reach());
        double foot = Math.min(Court.HALF_WIDTH, athlete.at().y() + athlete.reach());
        FrameSprite.placed(line, TennisLayout.toBoard(new Vec(athlete.at().x(), top)))
                .setHeight(Math.rint(foot - top));
        line.setFill(look.color(view.tallies().get(side).readied() == Shot.PLAIN ? tone : Tone.TEXT));
    }

    private String poseOf(TennisView view, Athlete athlete) {
        if (view.phase() == TennisView.Phase.POINT || view.phase() == TennisView.Phase.OVER) {
            return TennisLayout.pointWinner(view) == side ? "cheer" : "slump";
        } else if (view.serving() && view.server() == place) {
            return "serve";
        } else if (swingLeft > 0) {
            return "swing";
        }
        return athlete.velocity().length() < WALKING_SPEED ? "stand" : "run-" + (int) (clock / STEP_SECONDS) % 2;
    }
}
