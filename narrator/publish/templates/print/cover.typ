#import "parts.typ": cover, setup
#show: setup
#cover
