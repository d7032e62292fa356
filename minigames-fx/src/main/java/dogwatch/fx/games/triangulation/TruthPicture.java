package dogwatch.fx.games.triangulation;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.triangulation.SearchArea;
import dogwatch.sim.games.triangulation.TriangulationView.Fix;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.shape.Circle;

/** What a fix reveals: the source, the things that made its echoes, and how near the fix was. */
final class TruthPicture {

    private static final Vec BELOW = new Vec(0, 32);
    private static final double VERDICT_GAP = 26;

    private TruthPicture() {}

    static List<Entity> add(BoardContext<?> context, SearchArea area, Fix fix) {
        Look look = context.look();
        List<Entity> pieces = new ArrayList<>();
        for (Vec reflector : fix.reflectors()) {
            TextPlate name = Geometry.moved(
                    new TextPlate(look, InstrumentText.ENGRAVED).say(look.text("truth.echo"), Tone.MUTED), BELOW);
            pieces.add(context.pieces()
                    .add(
                            TriangulationLayout.TRUTH,
                            TriangulationLayout.toBoard(reflector),
                            look.sprites().centred(TriangulationLayout.art("shard")),
                            name));
        }
        Vec source = TriangulationLayout.toBoard(fix.source());
        Entity beacon = context.pieces().add(TriangulationLayout.TRUTH, source, TriangulationLayout.art("source"));
        context.effects().snap(beacon, 0.2);
        pieces.add(beacon);

        Tone tone = fix.found() ? Tone.GOOD : Tone.DANGER;
        Vec at = TriangulationLayout.toBoard(fix.at());
        Circle ring = new Circle(area.tolerance() * TriangulationLayout.WIDTH, null);
        ring.setStroke(look.color(tone));
        ring.setStrokeWidth(4);
        TextPlate verdict =
                new TextPlate(look, InstrumentText.ADVICE).say(look.texts().name("finding", fix.finding()), tone);
        pieces.add(context.pieces()
                .add(
                        TriangulationLayout.CURSOR,
                        at,
                        ring,
                        Geometry.moved(verdict, 0, -ring.getRadius() - VERDICT_GAP)));
        if (!fix.found()) {
            TextPlate name = new TextPlate(look, InstrumentText.ENGRAVED).say(look.text("truth.source"), Tone.GOOD);
            pieces.add(context.pieces().add(TriangulationLayout.CURSOR, source.plus(BELOW), name));
        }
        return pieces;
    }
}
