# The components that this machine can build. LEFT_OUT names variables that say why others cannot be.

COMPONENTS := spml-yoda btl-self btl-vader btl-tcp scoll-basic scoll-sm scoll-hier
LEFT_OUT :=
