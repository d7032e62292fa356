package dogwatch.app.format.audio;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import dogwatch.app.format.ErrorText;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import dogwatch.sim.contract.Numbers;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** Reads an Ogg Vorbis file through JOrbis. A lost page is a fault, because all that follows it would come early. */
final class VorbisCodec implements Codec {
    private static final int BYTES_AT_A_TIME = 8192;

    /** JOrbis copies an unfinished packet at every page, so one that never ends would take minutes and all the memory. */
    private static final int MOST_PACKET_MEGABYTES = 16;

    private final InputStream in;
    private final SyncState pages = new SyncState();
    private final StreamState packets = new StreamState();
    private final Page page = new Page();
    private final Packet packet = new Packet();
    private final Info info = new Info();
    private final DspState decoder = new DspState();
    private final Block block;
    private boolean ended;

    VorbisCodec(InputStream in) throws IOException {
        this.in = in;
        readPage();
        packets.init(page.serialno());
        packets.pagein(page);
        info.init();
        // The second header holds the tags and often a picture. It is passed over, and JOrbis gets an empty one.
        Comment tags = new Comment();
        tags.vendor = new byte[0];
        if (!readPacket() || info.synthesis_headerin(tags, packet) < 0) {
            throw new UserError(ErrorText.say("media.not_vorbis"));
        }
        boolean pastTags = readPacket();
        if (!pastTags || !readPacket() || info.synthesis_headerin(tags, packet) < 0) {
            throw new IOException("The Vorbis headers are damaged");
        }
        decoder.synthesis_init(info);
        block = new Block(decoder);
    }

    @Override
    public int rate() {
        return info.rate;
    }

    @Override
    public int channels() {
        return info.channels;
    }

    @Override
    public short[] next() throws IOException {
        float[][][] levels = new float[1][][];
        int[] starts = new int[info.channels];
        int frames = 0;
        while (frames == 0 && readPacket()) {
            if (block.synthesis(packet) == 0) {
                decoder.synthesis_blockin(block);
            }
            frames = decoder.synthesis_pcmout(levels, starts);
        }
        short[] samples = new short[frames * info.channels];
        for (int channel = 0; channel < info.channels; channel++) {
            for (int frame = 0; frame < frames; frame++) {
                samples[frame * info.channels + channel] =
                        (short) (Numbers.clamp(levels[0][channel][starts[channel] + frame], -1, 1) * Short.MAX_VALUE);
            }
        }
        decoder.synthesis_read(frames);
        return samples;
    }

    /** Returns false after the last packet. */
    private boolean readPacket() throws IOException {
        long bytes = 0;
        for (int found = packets.packetout(packet); found != 1; found = packets.packetout(packet)) {
            if (found < 0) {
                throw new IOException("An Ogg page is missing");
            } else if (ended) {
                return false;
            }
            readPage();
            bytes += page.body_len;
            if (bytes > (long) MOST_PACKET_MEGABYTES * TextFiles.MEGABYTE) {
                throw new UserError(ErrorText.say("media.large_packet", MOST_PACKET_MEGABYTES));
            }
            // A page of another stream in the same file is refused, and so skipped.
            ended = packets.pagein(page) == 0 && page.eos() != 0;
        }
        return true;
    }

    private void readPage() throws IOException {
        while (pages.pageout(page) != 1) {
            int at = pages.buffer(BYTES_AT_A_TIME);
            int read = in.read(pages.data, at, BYTES_AT_A_TIME);
            if (read < 0) {
                throw new EOFException();
            }
            pages.wrote(read);
        }
    }
}
