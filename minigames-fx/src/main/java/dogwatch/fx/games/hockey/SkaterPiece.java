package dogwatch.fx.games.hockey;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Athletes;
import dogwatch.fx.instruments.CelSprite;
import dogwatch.fx.instruments.Drafting;
import dogwatch.fx.instruments.Lettering;
import dogwatch.fx.instruments.NameTags;
import dogwatch.fx.instruments.Plaque;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hockey.Bench;
import dogwatch.sim.games.hockey.Glide;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.LocalPlayer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One skater: their stride, their name tag, and for a person a ring, with an arrow while a lunge is ready. */
final class SkaterPiece {
    private static final List<String> STRIDE = List.of("1", "0", "2", "0");
    private static final double CEL_DISTANCE = 42;
    private static final double GLIDING_SPEED = 60;
    private static final double HALF_TURN = 180;
    private static final double ARROW_REACH = 44;
    private static final Vec TAG = new Vec(0, -46);

    private final BoardContext<HockeyAction> context;
    private final int place;
    private final Optional<LocalPlayer> player;
    private final CelSprite body;
    private final CelSprite ring;
    private final CelSprite arrow;
    private final Plaque tag;
    private final NameTags.Tag anchor;
    private double skated;
    private int tagged = Bench.NOBODY;

    SkaterPiece(BoardContext<HockeyAction> context, HockeyView first, int place, NameTags tags) {
        this.context = context;
        this.place = place;
        Look look = context.look();
        player = Athletes.playerIn(context, first.seating(), place);
        body = new CelSprite(look);
        ring = new CelSprite(look);
        arrow = new CelSprite(look);
        tag = new Plaque(look, Lettering.ENGRAVED);
        anchor = tags.add(tag);
        player.ifPresent(person -> {
            ring.show(Arena.art("ring").tinted(person.tone()));
            arrow.show(Arena.art("arrow").tinted(person.tone()));
        });
        Stream.of("0", "1", "2", "lunge", "down").forEach(pose -> look.sprite(art(first, pose)));
        Arena.Layer.MARKS.add(context, ring, arrow, tag);
        Arena.Layer.SKATERS.add(context, body);
    }

    private Art art(HockeyView view, String pose) {
        return Arena.kitted(view, TwoASide.sideOf(place), "skater", pose);
    }

    void draw(HockeyView view, double seconds) {
        Glide glide = view.ice().skaters().get(place);
        Vec at = Arena.toBoard(glide.at());
        double speed = view.phase() == HockeyView.Phase.PLAY ? glide.velocity().length() : 0;
        skated += speed * seconds;
        body.show(art(
                view,
                switch (glide.stance()) {
                    case DOWN -> "down";
                    case LUNGING -> "lunge";
                    case SKATING, SPINNING, RISEN ->
                        speed < GLIDING_SPEED ? "0" : STRIDE.get((int) (skated / CEL_DISTANCE) % STRIDE.size());
                }));
        double facing = Drafting.degreesOf(glide.facing());
        double toSpin =
                glide.stance() == Glide.Stance.SPINNING ? HALF_TURN * glide.stanceTicks() / Glide.SPIN_TICKS : 0;
        CelSprite.placed(body, at).setRotate(Math.rint(facing - toSpin));
        if (player.isPresent()) {
            CelSprite.placed(ring, at);
            CelSprite.placed(arrow, at.plus(glide.facing().times(ARROW_REACH))).setRotate(Math.rint(facing));
            arrow.setVisible(glide.ready());
        }
        anchor.follow(at.plus(TAG));
        int number = view.benchOf(place).numberIn(place);
        if (number != tagged) {
            tagged = number;
            tag.say(
                    number == Bench.NOBODY ? "" : Arena.tagOf(context, view, place),
                    player.map(LocalPlayer::tone).orElse(Tone.TEXT));
        }
    }
}
