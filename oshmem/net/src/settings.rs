//! What a site says about TCP. btl `tcp` declares it, and the PEs' own channel keeps to it too.

use mca_params::Size;

mca_params::parameters! {
    pub struct TcpSettings, prefix "btl_tcp_" {
        /// The only interfaces to use between hosts: names, and networks such as 10.1.0.0/16 or
        /// fd00::/8, separated by commas.
        if_include: String = "";
        /// Interfaces not to use between hosts. Set this or if_include, not both.
        if_exclude: String = "127.0.0.1/8,sppp";
        /// The first port to listen on.
        port_min_v4: u16 = "1024";
        /// How many ports to try. In a job that spans hosts, each PE needs two.
        port_range_v4: u16 = "64511";
        /// The first port to listen on where only IPv6 is used.
        port_min_v6: u16 = "1024";
        /// How many ports to try where only IPv6 is used.
        port_range_v6: u16 = "64511";
        /// Each socket's send buffer; 0 lets the kernel tune it.
        sndbuf: Size = "0";
        /// Each socket's receive buffer; 0 lets the kernel tune it.
        rcvbuf: Size = "0";
        /// Use Reno where the system's congestion control is BBR, whose pacing slows long transfers in a cluster.
        avoid_bbr: bool = "true";
    }
}
