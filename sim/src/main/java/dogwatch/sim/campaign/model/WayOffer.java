package dogwatch.sim.campaign.model;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What has been dealt to one of the ways from the ship's stop.
 *
 * @param encounter the id of the encounter that waits there. Players are not sent it
 * @param rumour what the crew have heard of it, if anything
 * @param familiar whether it is someone whom the crew have met before
 */
@RecordBuilder
public record WayOffer(
        String to, @Nullable String encounter, @Nullable String rumour, boolean familiar)
        implements WayOfferBuilder.With {}
