package dogwatch.fx.games.hockey;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Athletes;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.NameTags;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hockey.Bench;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.sim.games.hockey.SkaterMotion;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.LocalPlayer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One skater's figure and name tag. A person's skater also has a ring, and an arrow while a lunge is ready. */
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
    private final FrameSprite body;
    private final FrameSprite ring;
    private final FrameSprite arrow;
    private final TextPlate tag;
    private final NameTags.Tag anchor;
    private double skated;
    private int tagged = Bench.NOBODY;

    SkaterPiece(BoardContext<HockeyAction> context, HockeyView first, int place, NameTags tags) {
        this.context = context;
        this.place = place;
        Look look = context.look();
        player = Athletes.playerIn(context, first.seating(), place);
        body = new FrameSprite(look);
        ring = new FrameSprite(look);
        arrow = new FrameSprite(look);
        tag = new TextPlate(look, InstrumentText.ENGRAVED);
        anchor = tags.add(tag);
        player.ifPresent(person -> {
            ring.show(HockeyLayout.art("ring").tinted(Tone.of(person)));
            arrow.show(HockeyLayout.art("arrow").tinted(Tone.of(person)));
        });
        Stream.of("0", "1", "2", "lunge", "down").forEach(pose -> look.sprite(art(first, pose)));
        HockeyLayout.Layer.MARKS.add(context, ring, arrow, tag);
        HockeyLayout.Layer.SKATERS.add(context, body);
    }

    private Art art(HockeyView view, String pose) {
        return HockeyLayout.kitted(view, TwoASide.sideOf(place), "skater", pose);
    }

    void draw(HockeyView view, double seconds) {
        SkaterMotion skaterMotion = view.ice().skaters().get(place);
        Vec at = HockeyLayout.toBoard(skaterMotion.at());
        double speed =
                view.phase() == HockeyView.Phase.PLAY ? skaterMotion.velocity().length() : 0;
        skated += speed * seconds;
        body.show(art(
                view,
                switch (skaterMotion.stance()) {
                    case DOWN -> "down";
                    case LUNGING -> "lunge";
                    case SKATING, SPINNING, RISEN ->
                        speed < GLIDING_SPEED ? "0" : STRIDE.get((int) (skated / CEL_DISTANCE) % STRIDE.size());
                }));
        double facing = Geometry.degreesOf(skaterMotion.facing());
        double toSpin = skaterMotion.stance() == SkaterMotion.Stance.SPINNING
                ? HALF_TURN * skaterMotion.stanceTicks() / SkaterMotion.SPIN_TICKS
                : 0;
        FrameSprite.placed(body, at).setRotate(Math.rint(facing - toSpin));
        if (player.isPresent()) {
            FrameSprite.placed(ring, at);
            FrameSprite.placed(arrow, at.plus(skaterMotion.facing().times(ARROW_REACH)))
                    .setRotate(Math.rint(facing));
            arrow.setVisible(skaterMotion.ready());
        }
        anchor.follow(at.plus(TAG));
        int number = view.benchOf(place).numberIn(place);
        if (number != tagged) {
            tagged = number;
            tag.say(
                    number == Bench.NOBODY ? "" : HockeyLayout.tagOf(context, view, place),
                    player.map(Tone::of).orElse(Tone.TEXT));
        }
    }
}
